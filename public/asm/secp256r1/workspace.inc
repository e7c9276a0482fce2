; The stack frame in which the curve code of P-256 works, and field operations on it as statements.
;
; Field elements are in Montgomery form: x is kept as x R mod p, with R = 2^256. They are lazy too,
; which means any value below 2^256 that is congruent.

.include "lib/variants.inc"
.include "int256/moduli.S"
.include "secp256r1/add-kernel.S"
.include "secp256r1/constants.S"
.include "secp256r1/half-kernel.S"
.include "secp256r1/inversion.inc"
.include "secp256r1/sub-kernel.S"

.ifndef SECP256R1_WORKSPACE_INC
.set SECP256R1_WORKSPACE_INC, 1

.set SECP256R1_ENTRY_BYTES, 2 * SECP256R1_BYTES             ; a table holds affine points

; Names the places, for the routine that owns the frame (calls=0) or for one that it calls.
; NEXT_PLACE is then above all that a comb needs.
.macro secp256r1_places calls:req
    .if     IS_SMALL
    .set    SECP256R1_WINDOW, 3         ; the bits of a secret scalar for each addition
    .else
    .set    SECP256R1_WINDOW, 4
    .endif
    .set    SECP256R1_MULTIPLES, 1 << (SECP256R1_WINDOW - 1)

    begin_places FRAME, \calls
    places  1, BLOCK, ENTRY, NEGATE
    places  2, POSITION, SLIDING_STATE
    places  2, FIRST_AT, SECOND_AT, THIRD_AT, FOURTH_AT     ; the arguments
    places  SECP256R1_BYTES, X1, Y1, Z1                     ; the running sum, Jacobian
    places  SECP256R1_BYTES, X2, Y2                         ; the point to be added
    places  SECP256R1_BYTES, T1, T2
    places  SECP256R1_BYTES+1, BITS
    .set    T3, X2                      ; every formula has done with (X2, Y2) before it needs these
    .set    T4, Y2

    .set    SECOND_BITS, NEXT_PLACE
    .set    RATIOS, BITS                ; the table of multiples is made before there are bits
    .set    MULTIPLES, RATIOS + (SECP256R1_MULTIPLES - 1) * SECP256R1_BYTES
    .set    ABOVE_MULTIPLES, MULTIPLES + SECP256R1_MULTIPLES * SECP256R1_ENTRY_BYTES
.endm

; Begins a routine whose frame ends just below the place `limit`, and keeps its arguments.
.macro secp256r1_open_workspace limit:req, arguments:req
    open_workspace \limit
    .set    .Largument, 0
    .rept   \arguments
    store_bytes ARG1-2*.Largument, 2, Y, FIRST_AT+2*.Largument
    .set    .Largument, .Largument + 1
    .endr
.endm

.macro secp256r1_add result:req, left:req, right:req
    call_kernel secp256r1_add_kernel, \result, \left, \right
.endm

.macro secp256r1_sub result:req, left:req, right:req
    call_kernel secp256r1_sub_kernel, \result, \left, \right
.endm

.macro secp256r1_half result:req, value:req
    call_kernel secp256r1_half_kernel, \result, \value
.endm

.macro secp256r1_mul result:req, left:req, right:req
    call_variant_kernel secp256r1_mul_kernel, \result, \left, \right
.endm

.macro secp256r1_sqr result:req, value:req
    call_variant_kernel secp256r1_sqr_kernel, \result, \value
.endm

; Brings the element at X below p, and leaves X at it. Changes r0, r18 to r21 and Z.
subroutine secp256r1_normalise
    clr     r21
    int256_reduce_once secp256r1_prime, r21
    sbiw    XL, SECP256R1_BYTES
    ret
end_routine secp256r1_normalise

.macro secp256r1_normalise_at place:req
    find_place XL, \place
    call    secp256r1_normalise
.endm

; T1 = 1/Z1, or 0 for 0. The kernel gives 1/(Z1 R), and a product with R^3 makes that R/Z1.
; Changes T2. Whoever uses it provides the kernel.
.macro secp256r1_invert_z
    secp256r1_normalise_at Z1
    call_variant_kernel secp256r1_inv_kernel, T1, Z1
    int256_load_place T2, secp256r1_r_cubed
    secp256r1_mul T1, T1, T2
.endm

; Y2 = -Y2 if DIGIT_NEGATE is all ones: that exchanges the operands of Y2 - 0. Changes T1.
.macro secp256r1_negate_y2
    int256_set_place T1, 0
    point_at Y2, Y2, T1
    andi    DIGIT_NEGATE, T1 - Y2
    move_pointer YL, DIGIT_NEGATE
    move_pointer ZL, DIGIT_NEGATE, sub, sbc
    call    secp256r1_sub_kernel
.endm

; (X2, Y2) = the point at Z, which `transfer` reads: int256_copy or int256_load. It is negated if
; DIGIT_NEGATE says so. Changes T1.
.macro secp256r1_fetch_addend transfer:req
    find_place XL, X2
    call    \transfer
    call    \transfer
    secp256r1_negate_y2
.endm

; (X1, Y1, Z1) = (X2, Y2, 1).
.macro secp256r1_start_sum
    int256_copy_place X1, X2
    call    int256_copy
    int256_constant secp256r1_one
    call    int256_load
.endm

.endif
