; ed8191_sqr_kernel: r at r24:r25, a at Y. Called only from assembly.
;
; r = a * a / t^12, on spectra. Every word, in and out, is below p.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r may be a.
; Timing:   always the same number of cycles, though it branches on the data.
;
; A spectrum has no cross products to share, and the rounds are the same, so a square is a product.

.include "ed8191/frequency/mul-kernel.S"

.ifndef ED8191_SQR_KERNEL_S
.set ED8191_SQR_KERNEL_S, 1

subroutine ed8191_sqr_kernel
    movw    ZL, YL
    jmp     ed8191_mul_kernel
end_routine ed8191_sqr_kernel

.endif
