; ed8191_sqr_nomul_kernel: r at r24:r25, a at Y. Called only from assembly.
;
; r = a * a / t^12, on spectra. Every word, in and out, is below p.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r may be a.
; Timing:   depends on the bits of a.
;
; Each pointwise square is made by shifting and adding, as in mul-nomul-kernel.S, but half of the
; steps need only one byte. The rounds are those of a product.

.include "ed8191/frequency/products.inc"

.ifndef ED8191_SQR_NOMUL_KERNEL_S
.set ED8191_SQR_NOMUL_KERNEL_S, 1

; dft_take_bit for a result of one byte, whose ninth bit is in the carry flag.
.macro dft_take_bit_short result:req
    ror     \result
    ror     DFT_B
    brcc    1f
    add     \result, DFT_A
1:
.endm

; result = twice the square of the value number `index`, at most 3p. Z holds 0.
;
; For the bytes H and L, the square is L * L + 256 H * (256 H + 2L). So the bits of L add just L.
.macro dft_square_by_shifts result:req, index:req
    mersenne_load DFT_B, Y, \index
    movw    DFT_A, DFT_B
    movw    \result, ZL
    lsr     DFT_B
    brcc    1f
    add     \result, DFT_A
1:
    .rept   7
    dft_take_bit_short \result
    .endr
    rol     1+\result
    lsl     DFT_A
    adc     1+DFT_A, ZL
    .irp    bit, 8, 9, 10, 11, 12
    dft_take_bit \result, \bit
    .endr
    mersenne_add_caught \result, DFT_B
.endm

subroutine ed8191_sqr_nomul_kernel
    movw    XL, ARG1
    clr     ZL
    clr     ZH
    dft_multiply dft_square_by_shifts
end_routine ed8191_sqr_nomul_kernel

.endif
