; sect163r2_fmul_digit4(r, a, b): r = a*b mod x^163 + x^7 + x^6 + x^3 + 1.
;
; Needs the digit-4 multiplier, which a stock ATmega128 lacks. Elements are 21 bytes, of degree
; below 163. r may be an operand. Constant-time.
;
; At each of 41 steps, the multiplier adds A times the lowest four bits of B to C, shifts B down, and
; multiplies A by x^4 mod f. A 42nd step reduces C. The CPU only waits.

.include "gf163-hardware/serial.inc"

.ifndef GF163_HARDWARE_FMUL_DIGIT4_S
.set GF163_HARDWARE_FMUL_DIGIT4_S, 1

routine sect163r2_fmul_digit4
    gfmul_run ARG1, ARG2, ARG3
    ret
end_routine sect163r2_fmul_digit4

.endif
