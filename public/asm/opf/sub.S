; opf_sub(r, a, b, u, s): r = a - b mod p.
;
; Operands and result are below R, not always below p. r may be a or b. Constant-time.
;
; p is added once if the difference is negative, and again if it is below -u * 2^k. Then the
; result is at most p, so it fits.

.include "opf/linear.inc"

.ifndef OPF_SUB_S
.set OPF_SUB_S, 1

routine opf_sub
    opf_linear_registers
    opf_first_pass sbc
    sbc     ONCE, ONCE
    .set    TRIAL, 24                   ; a pair
    movw    TRIAL, OPF_U
    chain   add, adc, TRIAL, WORD+2, 2
    sbc     TWICE, TWICE
    com     TWICE                       ; set if adding u to the top 16 bits gives no carry
    and     TWICE, ONCE
    opf_correct add, adc
    ret
end_routine opf_sub

.endif
