; ed8191_mul_nomul_kernel: r at r24:r25, a at Y, b at Z. Called only from assembly.
;
; r = a * b / t^12, on spectra. Every word, in and out, is below p.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r may be a or b, and a may be b.
; Timing:   depends on the data: a cycle more for most of the bits that are set in b.
;
; Each pointwise product is made by shifting and adding, and nothing else needs a multiplier.

.include "ed8191/frequency/products.inc"

.ifndef ED8191_MUL_NOMUL_KERNEL_S
.set ED8191_MUL_NOMUL_KERNEL_S, 1

; result = 2 * DFT_A * DFT_B, at most 3p. r0:r1 holds 0.
;
; For each bit of b, from the lowest: halve the result, and add a if the bit is set. One ror both
; catches the bit that drops out of the result and brings out the next bit of b. Twelve halvings
; divide by 2^12, which is to double. They leave the dropped bits in bits 1 to 7 of b's low byte and
; 3 to 7 of its high byte, to be added back.
.macro dft_product_by_shifts result:req
    movw    \result, PRODUCT
    lsr     DFT_B
    brcc    1f
    movw    \result, DFT_A
1:
    .set    .Lbit, 1
    .rept   ED8191_M - 1
    lsr     1+\result
    ror     \result
    ror     DFT_B+.Lbit/8
    brcc    1f
    mersenne_add \result, DFT_A         ; at most 2p
1:
    .set    .Lbit, .Lbit + 1
    .endr
    .rept   16 - ED8191_M
    lsr     1+DFT_B
    .endr
    mersenne_add \result, DFT_B
.endm

subroutine ed8191_mul_nomul_kernel
    movw    XL, ARG1
    clr     PRODUCT_LOW
    clr     PRODUCT_HIGH
    dft_multiply dft_product_by_shifts, ZERO
end_routine ed8191_mul_nomul_kernel

.endif
