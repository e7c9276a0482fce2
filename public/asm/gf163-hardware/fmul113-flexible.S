; sect113r1_fmul_flexible(r, a, b): r = a*b mod x^113 + x^9 + 1.
;
; Needs the flexible multiplier, which a stock ATmega128 lacks. Elements are 15 bytes, of degree
; below 113. r may be an operand. Constant-time.
;
; The multiplier loads a and the modulus 50 places up in its 163-bit registers, so that what overflows
; the short field leaves at the same end. After 113 steps, the top of C holds the product.

.include "gf163-hardware/serial.inc"

.ifndef GF163_HARDWARE_FMUL113_FLEXIBLE_S
.set GF163_HARDWARE_FMUL113_FLEXIBLE_S, 1

routine sect113r1_fmul_flexible
    gfmul_set_modulus 113, (1<<9)|1
    gfmul_start ARG1, ARG2, ARG3
    gfmul_wait
    ret
end_routine sect113r1_fmul_flexible

.endif
