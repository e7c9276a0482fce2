; int256_square_kernel_small: r at r24:r25, a at Y. Called only from assembly.
;
; r = a^2, in 64 bytes.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r must not overlap a.
; Timing:   constant.
;
; Three calls of one generated square of 16 bytes: see halves.S.

.include "int256/half-square.inc"
.include "int256/small/halves.S"

.ifndef INT256_SMALL_SQR_KERNEL_S
.set INT256_SMALL_SQR_KERNEL_S, 1

subroutine int256_half_square_kernel
    int256_half_square
    ret
end_routine int256_half_square_kernel

subroutine int256_square_kernel_small
    int256_by_halves int256_half_square_kernel, 1
    ret
end_routine int256_square_kernel_small

.endif
