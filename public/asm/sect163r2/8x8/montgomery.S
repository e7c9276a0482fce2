; void sect163r2_pmul_montgomery_8x8(uint8_t q[42], const uint8_t k[21], const uint8_t p[42]);
;
; q = k p by Montgomery's ladder, on the 8x8 polynomial multiplier.
; The contract and the code are in sect163r2/ladder.inc.
; Needs hardware that a stock ATmega128 lacks.

.include "sect163r2/8x8/finv.S"
.include "sect163r2/ladder.inc"

.ifndef SECT163R2_MONTGOMERY_8X8_S
.set SECT163R2_MONTGOMERY_8X8_S, 1

b163_use sect163r2_fmul_8x8, sect163r2_fsqr_paper
b163_montgomery sect163r2_pmul_montgomery_8x8, sect163r2_step_8x8, sect163r2_finv_8x8

.endif
