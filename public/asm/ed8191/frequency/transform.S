; void ed8191_transform_paper(uint16_t r[26], const uint16_t a[13]);
;
; r[j] = a((-2)^j): the Mersenne transform. Every word, in and out, is below p.
; Aliasing: r may overlap a, which is read first.
; Timing:   constant. No branch depends on the data. It never multiplies.
;
; The coefficients stay in registers. A first pass finds a(x) for each x = 2^k, as a sum whose
; weights are powers of two. Then the odd coefficients change sign, and the same code finds a(-x).

.include "ed8191/frequency/bank.inc"

.ifndef ED8191_TRANSFORM_PAPER_S
.set ED8191_TRANSFORM_PAPER_S, 1

routine ed8191_transform_paper
    push_saved
    push_pairs YL
    movw    YL, ARG1
    movw    ZL, ARG2
    .irp    i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12
    mersenne_load 2*\i, Z, \i
    .endr
    clt                                 ; T is set in the second pass

.Ltransform_pass:
    .irp    k, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12
    dft_sum (ED8191_M-\k)%ED8191_M      ; x^i is 1 / (2^i)^(13 - k); at most 2p
    mersenne_split DFT_SUM, DFT_SPARE
    mersenne_join_below_p DFT_SUM, DFT_SPARE
    dft_choose \k
    brts    1f
    mersenne_store DFT_PLUS, DFT_SUM
    rjmp    2f
1:  mersenne_store DFT_MINUS, DFT_SUM
2:
    .endr
    brts    .Ltransform_done

    ldi     DFT_SPARE, hi8(ED8191_P)
    .irp    i, 1, 3, 5, 7, 9, 11
    com     2*\i                        ; p - a is a with its 13 bits inverted
    eor     2*\i+1, DFT_SPARE
    .endr
    set
    rjmp    .Ltransform_pass

.Ltransform_done:
    clr     ZERO
    pop_pairs YL
    pop_saved
    ret
end_routine ed8191_transform_paper

.endif
