; void sect163r2_pmul_naf_serial(uint8_t q[42], const uint8_t k[21], const uint8_t p[42]);
;
; q = k p by the NAF method, on the bit-serial multiplier.
; The contract and the code are in sect163r2/double-and-add.inc.
; Needs hardware that a stock ATmega128 lacks.

.include "sect163r2/serial/finv.S"
.include "sect163r2/serial/padd.S"
.include "sect163r2/double-and-add.inc"
.include "sect163r2/recode.S"

.ifndef SECT163R2_NAF_SERIAL_S
.set SECT163R2_NAF_SERIAL_S, 1

b163_use sect163r2_fmul_serial, sect163r2_fsqr_serial, background=1
b163_naf sect163r2_pmul_naf_serial, sect163r2_finv_serial, sect163r2_pdouble_serial, sect163r2_padd_serial

.endif
