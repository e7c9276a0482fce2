; (X1, Y1) = 2 (X1, Y1), in the caller's workspace, on the curve y^2 = x^3 - 3x + b.
; Timing: constant.
;
; The tangent's slope is (3 x^2 - 3) / 2y = (x^2 - 1) (3/2) / y. The curve's order is odd, so only
; infinity, (0, 0), has y = 0. That needs no test: 1/0 gives 0, and all the rest is then 0 too.

.include "oef239/workspace.inc"

.ifndef OEF239_DOUBLE_S
.set OEF239_DOUBLE_S, 1

.set OEF239_THREE_HALVES, (3 + OEF239_P) / 2

oef239_workspace calls=1

routine oef239_double
    oef239_sqr T1, X1                   ; T1 = X1^2
    oef239_sub_constant T1, 1           ; T1 = T1 - 1
    oef239_inv T2, Y1, OEF239_THREE_HALVES                  ; T2 = (3/2) / Y1
    oef239_mul SLOPE, T1, T2            ; SLOPE = T1 * T2
    oef239_third_point X1
    ret
end_routine oef239_double

.endif
