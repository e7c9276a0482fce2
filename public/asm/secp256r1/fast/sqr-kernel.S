; secp256r1_sqr_kernel: r at r24:r25, a at Y. Called only from assembly.
;
; r = a^2 / 2^256 mod p, below 2^256. a is any value below 2^256.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r may be a.
; Timing:   constant.
;
; Montgomery's reduction takes each piece as soon as Karatsuba has finished it. For this p it is
; four long chains of additions, and multiplies nothing.

.include "secp256r1/square.inc"

.ifndef SECP256R1_FAST_SQR_KERNEL_S
.set SECP256R1_FAST_SQR_KERNEL_S, 1

subroutine secp256r1_sqr_kernel
    secp256r1_square
    ret
end_routine secp256r1_sqr_kernel

.endif
