; ed8191_mul_nomul_kernel: r at r24:r25, a at Y, b at Z. Called only from assembly.
;
; r = a * b / t^12, on spectra. Every word, in and out, is below p.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r may be a or b, and a may be b.
; Timing:   depends on the bits of b.
;
; Each pointwise product is made by shifting and adding, and nothing else needs a multiplier.

.include "ed8191/frequency/products.inc"

.ifndef ED8191_MUL_NOMUL_KERNEL_S
.set ED8191_MUL_NOMUL_KERNEL_S, 1

.set DFT_SEVEN_BITS, DFT_EXTRA
.set DFT_FIVE_BITS, DFT_EXTRA + 1

; Shifts out a bit of b, and if it is set, goes on after that bit's step.
.macro dft_seek_bit bit:req
    lsr     DFT_B
    brcs    \bit\()f
.endm

; result = twice the product of the values number `index`, at most 3p.
;
; The bits of b are taken from the lowest. Twelve halvings divide by 2^12, which is to double. They
; leave the dropped bits in bits 1 to 7 of b's low byte and 3 to 7 of its high byte, to be added
; back.
;
; Until a bit is set there is nothing to halve, so the first is sought by shifting b alone. It is
; never bit 0: if b is odd, both factors change sign, which is to invert their 13 bits.
.macro dft_product_by_shifts result:req, index:req
    dft_load_factors \index
    lsr     DFT_B
    brcc    0f
    eor     DFT_B, DFT_SEVEN_BITS
    eor     1+DFT_B, DFT_FIVE_BITS
    com     DFT_A
    eor     1+DFT_A, DFT_FIVE_BITS
0:  movw    \result, DFT_A
    .irp    bit, 1, 2, 3, 4, 5, 6, 7
    dft_seek_bit \bit
    .endr
    clr     \result
    clr     1+\result
    rjmp    7f
1:
    .irp    bit, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12
    dft_take_bit \result, \bit
    .endr
    mersenne_add_caught \result, DFT_B
.endm

subroutine ed8191_mul_nomul_kernel
    movw    XL, ARG1
    ldi     DFT_SEVEN_BITS, 0x7F
    ldi     DFT_FIVE_BITS, 0x1F
    dft_multiply dft_product_by_shifts, DFT_EXTRA
end_routine ed8191_mul_nomul_kernel

.endif
