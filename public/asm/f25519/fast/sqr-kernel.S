; f25519_sqr_kernel: r at r24:r25, a at Y. Called only from assembly.
;
; r = a^2 mod p, below 2^255. a is any value below 2^256.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r may be a.
; Timing:   constant.
;
; It is reduced as it is put together, as in mul-kernel.S.

.include "f25519/field.inc"
.include "f25519/square.inc"

.ifndef F25519_FAST_SQR_KERNEL_S
.set F25519_FAST_SQR_KERNEL_S, 1

subroutine f25519_sqr_kernel
    f25519_square
    ret
end_routine f25519_sqr_kernel

.endif
