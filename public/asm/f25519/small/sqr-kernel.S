; f25519_sqr_kernel_small: r at r24:r25, a at Y. Called only from assembly.
;
; r = a^2 mod p, below 2^255. a is any value below 2^256.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r may be a.
; Timing:   constant.

.include "int256/wide.inc"
.include "int256/small/sqr-kernel.S"
.include "f25519/small/reduce-kernel.S"

.ifndef F25519_SMALL_SQR_KERNEL_S
.set F25519_SMALL_SQR_KERNEL_S, 1

subroutine f25519_sqr_kernel_small
    int256_reduced_product int256_square_kernel_small, f25519_reduce_kernel
    ret
end_routine f25519_sqr_kernel_small

.endif
