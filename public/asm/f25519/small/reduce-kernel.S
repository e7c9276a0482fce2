; f25519_reduce_kernel: r at r24:r25, a at Y. Called only from assembly.
;
; r = a mod p, below 2^255, for any a of 64 bytes.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r must not overlap a.
; Timing:   constant.
;
; 2^256 is 38 modulo p, so 38 times the upper half is added to the lower.

.include "f25519/reduction.inc"

.ifndef F25519_SMALL_REDUCE_KERNEL_S
.set F25519_SMALL_REDUCE_KERNEL_S, 1

subroutine f25519_reduce_kernel
    f25519_reduction
    ret
end_routine f25519_reduce_kernel

.endif
