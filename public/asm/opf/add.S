; opf_add(r, a, b, u, s): r = a + b mod p.
;
; Operands and result are below R, not always below p. r may be a or b. Constant-time.
;
; p is subtracted once if the sum reaches R, and again if it reaches R + u * 2^k. A sum that large
; is at least 2p, so the result is never negative.

.include "opf/linear.inc"

.ifndef OPF_ADD_S
.set OPF_ADD_S, 1

routine opf_add
    opf_linear_registers
    opf_first_pass adc
    sbc     ONCE, ONCE
    chain   cp, cpc, WORD+2, OPF_U, 2
    sbc     TWICE, TWICE
    com     TWICE                       ; set if the top 16 bits are u or more
    and     TWICE, ONCE
    opf_correct sub, sbc
    ret
end_routine opf_add

.endif
