; sect163r2_fsqr_serial(r, a): r = a^2 mod x^163 + x^7 + x^6 + x^3 + 1.
;
; Needs the bit-serial multiplier, which a stock ATmega128 lacks. Elements are 21 bytes, of degree
; below 163. r may be an operand. Constant-time.
;
; The multiplier is given the same address twice, as that is faster than squaring in software.

.include "gf163-hardware/serial.inc"

.ifndef GF163_HARDWARE_FSQR_SERIAL_S
.set GF163_HARDWARE_FSQR_SERIAL_S, 1

routine sect163r2_fsqr_serial
    gfmul_run ARG1, ARG2, ARG2
    ret
end_routine sect163r2_fsqr_serial

.endif
