; secp160r1_add: (X1, Y1, Z1) = (X1, Y1, Z1) + (X2, Y2), in its caller's workspace.
;
; The points must not be equal, and neither may be infinity. Opposite points give infinity.
; Changes every register, X2, Y2, T1 and T2.
; Timing: constant.

.include "secp160r1/fast/point-formulas.inc"

.ifndef SECP160R1_ADD_S
.set SECP160R1_ADD_S, 1

secp160r1_workspace calls=1

subroutine secp160r1_add
    secp160r1_fast_difference_formula
    secp160r1_replacing_sum_formula
    ret
end_routine secp160r1_add

; The same for Z1 = 1, where the second point needs no scaling.
subroutine secp160r1_add_affine
    lazy_sub T1, X2, X1                 ; T1 = X2 - X1 = H
    lazy_sub T2, Y1, Y2                 ; T2 = Y1 - Y2 = R
    secp160r1_replacing_sum_formula
    ret
end_routine secp160r1_add_affine

.endif
