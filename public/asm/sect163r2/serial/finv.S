; void sect163r2_finv_serial(uint8_t r[21], const uint8_t a[21]);
;
; r = 1 / a, or 0 for a = 0, on the bit-serial multiplier.
; The contract and the code are in gf163/itoh-tsujii.inc.
; Needs hardware that a stock ATmega128 lacks.

.include "gf163-hardware/fmul-serial.S"
.include "gf163-hardware/fsqr-serial.S"
.include "gf163/itoh-tsujii.inc"

.ifndef SECT163R2_FINV_SERIAL_S
.set SECT163R2_FINV_SERIAL_S, 1

itoh_tsujii sect163r2_finv_serial, sect163r2_fmul_serial, sect163r2_fsqr_serial

.endif
