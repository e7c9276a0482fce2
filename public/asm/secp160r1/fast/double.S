; secp160r1_double: (X1, Y1, Z1) = 2 (X1, Y1, Z1), in its caller's workspace.
;
; Right for every point of the curve, and for infinity. Changes every register, X2, Y2, T1 and T2.
; Timing: constant.

.include "secp160r1/fast/point-formulas.inc"

.ifndef SECP160R1_DOUBLE_S
.set SECP160R1_DOUBLE_S, 1

secp160r1_workspace calls=1

subroutine secp160r1_double
    secp160r1_fast_double_formula
    ret
end_routine secp160r1_double

.endif
