; secp160r1_double_add: A = 2 A + B, for A = (X1, Y1, Z1) and B = (X2, Y2) in the workspace.
;
; A must not be B or -B, and neither may be infinity. If 2 A = -B, the result is infinity.
; Changes every register, X2, Y2, T1 and T2.
; Timing: constant.
;
; It is computed as (A + B) + A. The first addition leaves A on the same Z as its sum, which makes
; the second cheaper than a doubling. Better still, 2 A = B is then no special case.

.include "secp160r1/fast/point-formulas.inc"

.ifndef SECP160R1_DOUBLE_ADD_S
.set SECP160R1_DOUBLE_ADD_S, 1

secp160r1_workspace calls=1

subroutine secp160r1_double_add
    secp160r1_fast_difference_formula
    secp160r1_keeping_sum_formula
    secp160r1_replacing_sum_formula
    ret
end_routine secp160r1_double_add

.endif
