; ed8191_sqr_nomul_kernel: r at r24:r25, a at Y. Called only from assembly.
;
; r = a * a / t^12, on spectra. Every word, in and out, is below p.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r may be a.
; Timing:   depends on the bits of a.
;
; A spectrum has no cross products to share, and the rounds are the same, so a square is a product.

.include "ed8191/frequency/mul-nomul-kernel.S"

.ifndef ED8191_SQR_NOMUL_KERNEL_S
.set ED8191_SQR_NOMUL_KERNEL_S, 1

subroutine ed8191_sqr_nomul_kernel
    movw    ZL, YL
    jmp     ed8191_mul_nomul_kernel
end_routine ed8191_sqr_nomul_kernel

.endif
