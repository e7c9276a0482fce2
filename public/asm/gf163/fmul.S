; sect163r2_fmul_paper(r, a, b): r = a b mod f.
;
; Aliasing: r may be a or b.
; Timing:   variable. Each set bit of b costs a row of additions, so put a sparse factor there.
;
; The comb method (see comb.inc) leaves the product on the stack, and the reduction writes r.

.include "gf163/comb.inc"
.include "gf163/reduce.S"

.ifndef GF163_FMUL_S
.set GF163_FMUL_S, 1

routine sect163r2_fmul_paper
    gf163_comb_begin
    movw    ARG2, YL
    add_to_pair ARG2, GF163_COMB_C
    call    sect163r2_reduce_paper
    gf163_comb_end
end_routine sect163r2_fmul_paper

.endif
