; void sect163r2_padd_serial(uint8_t r[63], const uint8_t p[63], const uint8_t q[42]);
;
; r = p + q in lambda coordinates, on the bit-serial multiplier.
; The contract and the code are in sect163r2/lambda.inc.
; Needs hardware that a stock ATmega128 lacks.

.include "sect163r2/serial/pdouble.S"
.include "sect163r2/lambda.inc"

.ifndef SECT163R2_PADD_SERIAL_S
.set SECT163R2_PADD_SERIAL_S, 1

b163_use sect163r2_fmul_serial, sect163r2_fsqr_serial, background=1
b163_padd sect163r2_padd_serial, sect163r2_pdouble_serial

.endif
