; secp256r1_reduce_kernel: r at r24:r25, a at Y. Called only from assembly.
;
; r = a / 2^256 mod p, below 2^256, for any a of 64 bytes.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r must not overlap a.
; Timing:   constant.
;
; Montgomery's reduction. For this p it is four long chains of additions, and multiplies nothing.

.include "secp256r1/reduction.inc"

.ifndef SECP256R1_SMALL_REDUCE_KERNEL_S
.set SECP256R1_SMALL_REDUCE_KERNEL_S, 1

subroutine secp256r1_reduce_kernel
    secp256r1_reduction
    ret
end_routine secp256r1_reduce_kernel

.endif
