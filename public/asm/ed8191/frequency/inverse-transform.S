; void ed8191_inverse_transform_paper(uint16_t r[13], const uint16_t a[26]);
;
; r[i] = the sum of a[j] / (-2)^(i*j), over 26. Every word, in and out, is below p.
; Aliasing:  r must not overlap a.
; Timing:    always the same number of cycles, though it branches on the data. It never multiplies.
; Unhandled: the upper 13 coefficients are not found. In the spectrum of an element they are 0.
;
; Taking the values in pairs halves the work. An even coefficient is the sum of
; (c(x) + c(-x)) / x^i over 26, and an odd one is the same with c(x) - c(-x).

.include "ed8191/frequency/bank.inc"

.ifndef ED8191_INVERSE_TRANSFORM_PAPER_S
.set ED8191_INVERSE_TRANSFORM_PAPER_S, 1

; Fills the bank from the spectrum at Z, with c(x) + c(-x) or, if `odd`, with c(x) - c(-x). Each
; word is below p.
.macro dft_load_pairs odd:req
    .irp    k, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12
    dft_choose \k
    mersenne_load DFT_SPARE, Z, DFT_PLUS
    mersenne_load DFT_WORD, Z, DFT_MINUS
    .if     \odd
    mersenne_sub DFT_SPARE, DFT_WORD
    mersenne_wrap DFT_SPARE, 1+DFT_SPARE
    .else
    mersenne_add DFT_SPARE, DFT_WORD
    mersenne_below_p DFT_SPARE, 1+DFT_SPARE
    .endif
    movw    DFT_WORD, DFT_SPARE
    .endr
.endm

.macro dft_store_coefficients indices:vararg
    .irp    i, \indices
    dft_sum \i, 2
    dft_divide_by_104
    mersenne_below_p DFT_SUM, 1+DFT_SUM
    mersenne_store \i, DFT_SUM
    .endr
.endm

routine ed8191_inverse_transform_paper
    push_saved
    push_pairs YL, ARG2
    movw    YL, ARG1
    movw    ZL, ARG2
    dft_load_pairs 0
    dft_store_coefficients 0, 2, 4, 6, 8, 10, 12
    pop_pairs ZL
    dft_load_pairs 1
    dft_store_coefficients 1, 3, 5, 7, 9, 11
    clr     ZERO
    pop_pairs YL
    pop_saved
    ret
end_routine ed8191_inverse_transform_paper

.endif
