; sect163r2_mul_paper(r, a, b): r[42] = a b, as polynomials, unreduced.
;
; Aliasing: r overlaps neither input.
; Timing:   variable. Each set bit of b costs a row of additions.
;
; The comb method (see comb.inc) by itself, as Table 4.1 of Kumar's thesis counts it.

.include "gf163/comb.inc"

.ifndef GF163_MUL_S
.set GF163_MUL_S, 1

.macro gf163_deliver_c k:req
    ldd     TEMP, Y+GF163_COMB_C+\k
    st      X+, TEMP
.endm

routine sect163r2_mul_paper
    gf163_comb_begin
    movw    XL, ARG1
    gf163_for_bytes gf163_deliver_c, 0, GF163_PRODUCT_USED
    st      X, ZERO
    gf163_comb_end
end_routine sect163r2_mul_paper

.endif
