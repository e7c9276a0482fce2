; void sect163r2_pdouble_serial(uint8_t r[63], const uint8_t p[63]);
;
; r = 2 p in lambda coordinates, on the bit-serial multiplier.
; The contract and the code are in sect163r2/lambda.inc.
; Needs hardware that a stock ATmega128 lacks.

.include "gf163-hardware/fmul-serial.S"
.include "gf163-hardware/fsqr-serial.S"
.include "sect163r2/begin.S"
.include "sect163r2/lambda.inc"

.ifndef SECT163R2_PDOUBLE_SERIAL_S
.set SECT163R2_PDOUBLE_SERIAL_S, 1

b163_use sect163r2_fmul_serial, sect163r2_fsqr_serial, background=1
b163_pdouble sect163r2_pdouble_serial

.endif
