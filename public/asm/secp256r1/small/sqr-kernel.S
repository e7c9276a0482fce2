; secp256r1_sqr_kernel_small: r at r24:r25, a at Y. Called only from assembly.
;
; r = a^2 / 2^256 mod p, below 2^256. a is any value below 2^256.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r may be a.
; Timing:   constant.

.include "int256/wide.inc"
.include "int256/small/sqr-kernel.S"
.include "secp256r1/small/reduce-kernel.S"

.ifndef SECP256R1_SMALL_SQR_KERNEL_S
.set SECP256R1_SMALL_SQR_KERNEL_S, 1

subroutine secp256r1_sqr_kernel_small
    int256_reduced_product int256_square_kernel_small, secp256r1_reduce_kernel
    ret
end_routine secp256r1_sqr_kernel_small

.endif
