; sect163r2_fadd_paper(r, a, b): r = a + b in GF(2^163), which is also a - b.
;
; Aliasing: r may be a or b.
; Timing:   constant.
;
; Coefficients add modulo 2, so this is 21 exclusive ors. The degree cannot grow, and there is
; nothing to reduce.

.include "gf163/field.inc"

.ifndef GF163_FADD_S
.set GF163_FADD_S, 1

.set SUM, 18

routine sect163r2_fadd_paper
    push_pairs YL
    movw    XL, ARG1
    movw    YL, ARG2
    movw    ZL, ARG3
    .rept   GF163_ELEMENT_BYTES
    ld      SUM, Y+
    ld      TEMP, Z+
    eor     SUM, TEMP
    st      X+, SUM
    .endr
    pop_pairs YL
    ret
end_routine sect163r2_fadd_paper

.endif
