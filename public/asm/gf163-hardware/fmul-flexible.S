; sect163r2_fmul_flexible(r, a, b): r = a*b mod x^163 + x^7 + x^6 + x^3 + 1.
;
; Needs the flexible multiplier, which a stock ATmega128 lacks. Elements are 21 bytes, of degree
; below 163. r may be an operand. Constant-time.
;
; This is the bit-serial multiplier with its modulus in a register. A longer computation would set
; that once; this routine cannot know what was there, and sets it every time.

.include "gf163-hardware/serial.inc"

.ifndef GF163_HARDWARE_FMUL_FLEXIBLE_S
.set GF163_HARDWARE_FMUL_FLEXIBLE_S, 1

routine sect163r2_fmul_flexible
    gfmul_set_modulus 163, (1<<7)|(1<<6)|(1<<3)|1
    gfmul_run ARG1, ARG2, ARG3
    ret
end_routine sect163r2_fmul_flexible

.endif
