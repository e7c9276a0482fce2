; void oef239_fmul_paper(uint8_t r[17], const uint8_t a[17], const uint8_t b[17]);
;
; r = a * b in GF(239^17).
; Aliasing: r may be a or b, and a may be b; r is written last.
; Timing:   constant. There is no branch.
;
; Product scanning, with t^17 = 2 merged in: each of the 17 columns has 17 byte products, and is
; reduced modulo 239 once. product.inc has the order of the work, and column.inc the reduction.

.include "oef239/product.inc"

.ifndef OEF239_FMUL_S
.set OEF239_FMUL_S, 1

routine oef239_fmul_paper
    push_saved
    push_pairs YL
    movw    YL, ARG2
    movw    ZL, ARG3
    oef239_product oef239_multiply_held
    pop_pairs YL
    pop_saved
    clr     ZERO
    ret
end_routine oef239_fmul_paper

.endif
