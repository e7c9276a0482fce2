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

; result = twice the product of the values number `index`, at most 3p.
.macro dft_product_by_mul result:req, index:req
    dft_load_factors \index
    mersenne_add DFT_A, DFT_A
    mul     DFT_A, 1+DFT_B
    movw    DFT_EXTRA, PRODUCT
    mul     1+DFT_A, DFT_B
    mersenne_add DFT_EXTRA, PRODUCT     ; the high bytes are small, so this cannot carry
    mul     1+DFT_A, 1+DFT_B
    movw    \result, PRODUCT
    mul     DFT_A, DFT_B
    add     PRODUCT_HIGH, DFT_EXTRA
    adc     \result, 1+DFT_EXTRA
    clr     DFT_EXTRA
    adc     1+\result, DFT_EXTRA        ; result:PRODUCT is the whole, of 27 bits

    movw    DFT_EXTRA, PRODUCT
    dft_join_halves \result, DFT_EXTRA, PRODUCT_HIGH
.endm

subroutine ed8191_mul_kernel
    movw    XL, ARG1
    dft_multiply dft_product_by_mul, PRODUCT, DFT_EXTRA
end_routine ed8191_mul_kernel

.endif
