; sect163r2_fmul_serial(r, a, b): r = a*b mod x^163 + x^7 + x^6 + x^3 + 1.
;
; Needs the bit-serial multiplier, which a stock ATmega128 lacks. Elements are 21 bytes, of degree
; below 163. r may be an operand. Constant-time.
;
; At each of 163 steps, the multiplier adds A to C if the lowest bit of B is set, shifts B down, and
; multiplies A by x, feeding the bit that overflows back in. The CPU only waits.

.include "gf163-hardware/serial.inc"

.ifndef GF163_HARDWARE_FMUL_SERIAL_S
.set GF163_HARDWARE_FMUL_SERIAL_S, 1

routine sect163r2_fmul_serial
    gfmul_run ARG1, ARG2, ARG3
    ret
end_routine sect163r2_fmul_serial

.endif
