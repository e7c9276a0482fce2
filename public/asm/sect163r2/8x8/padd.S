; void sect163r2_padd_8x8(uint8_t r[63], const uint8_t p[63], const uint8_t q[42]);
;
; r = p + q in lambda coordinates, on the 8x8 polynomial multiplier.
; The contract and the code are in sect163r2/lambda.inc.
; Needs hardware that a stock ATmega128 lacks.

.include "sect163r2/8x8/pdouble.S"
.include "sect163r2/lambda.inc"

.ifndef SECT163R2_PADD_8X8_S
.set SECT163R2_PADD_8X8_S, 1

b163_use sect163r2_fmul_8x8, sect163r2_fsqr_paper
b163_padd sect163r2_padd_8x8, sect163r2_pdouble_8x8

.endif
