; void sect163r2_pmul_montgomery(uint8_t q[42], const uint8_t k[21], const uint8_t p[42]);
;
; q = k p by Montgomery's ladder, in software.
; The contract and the code are in sect163r2/ladder.inc.

.include "gf163/finv.S"
.include "sect163r2/ladder.inc"

.ifndef SECT163R2_MONTGOMERY_PAPER_S
.set SECT163R2_MONTGOMERY_PAPER_S, 1

b163_use sect163r2_fmul_paper, sect163r2_fsqr_paper
b163_montgomery sect163r2_pmul_montgomery, sect163r2_step_paper, sect163r2_finv_paper

.endif
