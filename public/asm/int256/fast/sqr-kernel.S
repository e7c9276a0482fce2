; int256_square_kernel: r at r24:r25, a at Y. Called only from assembly.
;
; r = a^2, in 64 bytes.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r must not overlap a.
; Timing:   constant.

.include "int256/square.inc"

.ifndef INT256_FAST_SQR_KERNEL_S
.set INT256_FAST_SQR_KERNEL_S, 1

subroutine int256_square_kernel
    int256_square
    ret
end_routine int256_square_kernel

.endif
