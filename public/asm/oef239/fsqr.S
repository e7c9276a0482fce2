; void oef239_fsqr_paper(uint8_t r[17], const uint8_t a[17]);
;
; r = a^2 in GF(239^17).
; Aliasing: r may be a, which is loaded first.
; Timing:   constant. There is no branch.
;
; Product scanning that computes each cross product once, and doubles it: see square.inc.

.include "oef239/square.inc"

.ifndef OEF239_FSQR_S
.set OEF239_FSQR_S, 1

routine oef239_fsqr_paper
    push_saved OEF239_SQUARED
    movw    ZL, ARG2
    oef239_square Z
    pop_saved OEF239_SQUARED
    clr     ZERO
    ret
end_routine oef239_fsqr_paper

.endif
