; void sect163r2_pdouble_8x8(uint8_t r[63], const uint8_t p[63]);
;
; r = 2 p in lambda coordinates, on the 8x8 polynomial multiplier.
; The contract and the code are in sect163r2/lambda.inc.
; Needs hardware that a stock ATmega128 lacks.

.include "gf163-hardware/fmul-8x8.S"
.include "gf163/fsqr.S"
.include "sect163r2/lambda.inc"

.ifndef SECT163R2_PDOUBLE_8X8_S
.set SECT163R2_PDOUBLE_8X8_S, 1

b163_use sect163r2_fmul_8x8, sect163r2_fsqr_paper
b163_pdouble sect163r2_pdouble_8x8

.endif
