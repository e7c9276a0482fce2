; Arithmetic modulo the order n of G, on places of the workspace. R stands for 2^256. All of it
; takes constant time, and changes every register.

.include "lib/montgomery.inc"
.include "int256/scalars.inc"
.include "secp256r1/scalar-constants.S"
.include "secp256r1/scalar-range.S"
.include "secp256r1/workspace.inc"

.ifndef SECP256R1_SCALARS_INC
.set SECP256R1_SCALARS_INC, 1

subroutine secp256r1_montgomery_n
    secp256r1_order_digits montgomery_division
    ret
end_routine secp256r1_montgomery_n

int256_scalar_kernel secp256r1_scalar_kernel, secp256r1_order, secp256r1_montgomery_n

; result = left right / R mod n, with the old result added if asked. right is below n.
.macro secp256r1_scalar_product result:req, left:req, right:req, accumulate=0
    int256_scalar_product secp256r1_scalar_kernel, \result, \left, \right, \accumulate
.endm

.macro secp256r1_scalar_inv_kernel_code
    int256_inversion_kernel secp256r1_scalar_inv_kernel, secp256r1_order, secp256r1_montgomery_n
.endm

; T1 = `power` / (R T1) mod n, where `power` is a constant. So the inversion supplies as many
; factors of R as the products after it will take away. Changes T2.
.macro secp256r1_invert_scalar power:req
    call_variant_kernel secp256r1_scalar_inv_kernel, T1, T1
    int256_load_place T2, \power
    secp256r1_scalar_product T1, T1, T2
.endm

.endif
