; sect163r2_sqr_paper(r, a): r[42] = a^2, as a polynomial, unreduced.
;
; Aliasing: r does not overlap a.
; Timing:   constant. Changes RAMPZ.
;
; Table squaring (see squares.inc) by itself, as Table 4.1 of Kumar's thesis counts it.

.include "gf163/squares.inc"

.ifndef GF163_SQR_S
.set GF163_SQR_S, 1

.set SQUARE, 18

routine sect163r2_sqr_paper
    push_pairs YL
    movw    XL, ARG1
    movw    YL, ARG2
    gf163_open_squares
    .set    .Lsquared, 0
    .rept   GF163_ELEMENT_BYTES
    gf163_square_byte SQUARE, SQUARE+1, .Lsquared
    st      X+, SQUARE
    st      X+, SQUARE+1
    .set    .Lsquared, .Lsquared + 1
    .endr
    pop_pairs YL
    ret
end_routine sect163r2_sqr_paper

.endif
