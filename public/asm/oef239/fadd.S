; void oef239_fadd_paper(uint8_t r[17], const uint8_t a[17], const uint8_t b[17]);
;
; r = a + b in GF(239^17).
; Aliasing: r may be a or b.
; Timing:   constant. There is no branch.
;
; Seventeen separate additions modulo 239, each corrected under a mask.

.include "oef239/field.inc"

.ifndef OEF239_FADD_S
.set OEF239_FADD_S, 1

routine oef239_fadd_paper
    movw    XL, ARG1
    movw    ARG1, YL                    ; a spare pair keeps Y more cheaply than the stack
    movw    YL, ARG2
    movw    ZL, ARG3
    oef239_coefficientwise plus
    movw    YL, ARG1
    ret
end_routine oef239_fadd_paper

.endif
