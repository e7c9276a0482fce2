; void sect163r2_padd_digit4(uint8_t r[63], const uint8_t p[63], const uint8_t q[42]);
;
; r = p + q in lambda coordinates, on the digit-4 multiplier.
; The contract and the code are in sect163r2/lambda.inc.
; Needs hardware that a stock ATmega128 lacks.

.include "sect163r2/digit4/pdouble.S"
.include "sect163r2/lambda.inc"

.ifndef SECT163R2_PADD_DIGIT4_S
.set SECT163R2_PADD_DIGIT4_S, 1

b163_use sect163r2_fmul_digit4, sect163r2_fsqr_digit4, background=1
b163_padd sect163r2_padd_digit4, sect163r2_pdouble_digit4

.endif
