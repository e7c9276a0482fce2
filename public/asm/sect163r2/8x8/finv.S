; void sect163r2_finv_8x8(uint8_t r[21], const uint8_t a[21]);
;
; r = 1 / a, or 0 for a = 0, on the 8x8 polynomial multiplier.
; The contract and the code are in gf163/itoh-tsujii.inc.
; Needs hardware that a stock ATmega128 lacks.

.include "gf163-hardware/fmul-8x8.S"
.include "gf163/fsqr.S"
.include "gf163/itoh-tsujii.inc"

.ifndef SECT163R2_FINV_8X8_S
.set SECT163R2_FINV_8X8_S, 1

itoh_tsujii sect163r2_finv_8x8, sect163r2_fmul_8x8, sect163r2_fsqr_paper

.endif
