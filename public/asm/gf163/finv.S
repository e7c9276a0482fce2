; sect163r2_finv_paper(r, a): r = 1/a mod f, or 0 for a = 0.
;
; Aliasing: r may be a.
; Timing:   variable, because the comb's is. The sequence of calls is fixed. Changes RAMPZ.
;
; Itoh and Tsujii's method (see itoh-tsujii.inc), on the comb and the table of squares.

.include "gf163/fsqr.S"
.include "gf163/fmul.S"
.include "gf163/itoh-tsujii.inc"

.ifndef GF163_FINV_S
.set GF163_FINV_S, 1

itoh_tsujii sect163r2_finv_paper, sect163r2_fmul_paper, sect163r2_fsqr_paper

.endif
