; void sect163r2_pmul_montgomery_serial(uint8_t q[42], const uint8_t k[21], const uint8_t p[42]);
;
; q = k p by Montgomery's ladder, on the bit-serial multiplier.
; The contract and the code are in sect163r2/ladder.inc.
; Needs hardware that a stock ATmega128 lacks.

.include "sect163r2/serial/finv.S"
.include "sect163r2/begin.S"
.include "sect163r2/ladder.inc"

.ifndef SECT163R2_MONTGOMERY_SERIAL_S
.set SECT163R2_MONTGOMERY_SERIAL_S, 1

b163_use sect163r2_fmul_serial, sect163r2_fsqr_serial, background=1
b163_montgomery sect163r2_pmul_montgomery_serial, sect163r2_step_serial, sect163r2_finv_serial

.endif
