; secp256r1_mul_kernel_small: r at r24:r25, a at Y, b at Z. Called only from assembly.
;
; r = a * b / 2^256 mod p, below 2^256. a and b are any values below 2^256.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r may be a or b, and a may be b.
; Timing:   constant.

.include "int256/wide.inc"
.include "int256/small/mul-kernel.S"
.include "secp256r1/small/reduce-kernel.S"

.ifndef SECP256R1_SMALL_MUL_KERNEL_S
.set SECP256R1_SMALL_MUL_KERNEL_S, 1

subroutine secp256r1_mul_kernel_small
    int256_reduced_product int256_product_kernel_small, secp256r1_reduce_kernel
    ret
end_routine secp256r1_mul_kernel_small

.endif
