; ed8191_mul_kernel: r at r24:r25, a at Y, b at Z. Called only from assembly.
;
; r = a * b / t^12, on spectra. Every word, in and out, is below p.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r may be a or b, and a may be b.
; Timing:   always the same number of cycles, though it branches on the data.
;
; Each pointwise product takes four multiply instructions.

.include "ed8191/frequency/products.inc"

.ifndef ED8191_MUL_KERNEL_S
.set ED8191_MUL_KERNEL_S, 1

; result = 2 * DFT_A * DFT_B, at most 3p.
.macro dft_product_by_mul result:req
    mersenne_add DFT_A, DFT_A
    mul     DFT_A, 1+DFT_B
    movw    DFT_EXTRA, PRODUCT
    mul     1+DFT_A, DFT_B
    mersenne_add DFT_EXTRA, PRODUCT     ; the high bytes are small, so this cannot carry
    mul     DFT_A, DFT_B
    movw    \result, PRODUCT
    mul     1+DFT_A, 1+DFT_B
    add     1+\result, DFT_EXTRA
    adc     PRODUCT_LOW, 1+DFT_EXTRA
    clr     DFT_EXTRA
    adc     PRODUCT_HIGH, DFT_EXTRA     ; PRODUCT:result is the whole, of 27 bits

    mov     DFT_A, 1+\result
    .rept   16 - ED8191_M
    lsl     DFT_A
    rol     PRODUCT_LOW
    rol     PRODUCT_HIGH
    .endr
    andi    1+\result, hi8(ED8191_P)
    mersenne_add \result, PRODUCT       ; the low 13 bits, and the 14 above them
.endm

subroutine ed8191_mul_kernel
    movw    XL, ARG1
    dft_multiply dft_product_by_mul, DFT_EXTRA
end_routine ed8191_mul_kernel

.endif
