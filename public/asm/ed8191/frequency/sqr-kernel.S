; ed8191_sqr_kernel: r at r24:r25, a at Y. Called only from assembly.
;
; r = a * a / t^12, on spectra. Every word, in and out, is below p.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r may be a.
; Timing:   always the same number of cycles, though it branches on the data.
;
; Each pointwise square takes three multiply instructions. The rounds are those of a product.

.include "ed8191/frequency/products.inc"

.ifndef ED8191_SQR_KERNEL_S
.set ED8191_SQR_KERNEL_S, 1

; result = twice the square of the value number `index`, at most 3p. ZL holds 0.
;
; fmul doubles its product, and leaves the 17th bit in the carry flag.
.macro dft_square_by_mul result:req, index:req
    mersenne_load DFT_A, Y, \index
    fmul    1+DFT_A, 1+DFT_A
    movw    \result, PRODUCT
    fmul    DFT_A, DFT_A
    movw    DFT_B, PRODUCT
    adc     \result, ZL                 ; the result is even, so this cannot carry
    lsl     1+DFT_A
    fmul    DFT_A, 1+DFT_A
    add     1+DFT_B, PRODUCT_LOW
    adc     \result, PRODUCT_HIGH
    adc     1+\result, ZL               ; result:DFT_B is the whole, of 27 bits

    mov     DFT_A, 1+DFT_B
    dft_join_halves \result, DFT_B, DFT_A
.endm

subroutine ed8191_sqr_kernel
    movw    XL, ARG1
    clr     ZL
    dft_multiply dft_square_by_mul, PRODUCT
end_routine ed8191_sqr_kernel

.endif
