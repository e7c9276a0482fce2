; uint8_t oef239_on_curve(const uint8_t point[34]);
;
; Returns 1 if every coefficient is below 239 and y^2 = x^3 - 3x + b, or else 0. As b = t + 206 is
; not 0, all zeros fails. The curve's order is prime, so a point that passes is safe to multiply.
; It follows the avr-gcc convention.
; Timing: the same for all points that pass.

.include "oef239/workspace.inc"

.ifndef OEF239_ON_CURVE_S
.set OEF239_ON_CURVE_S, 1

.set COEFFICIENT, 19

routine oef239_on_curve
    oef239_open_workspace
    oef239_fetch_point X1, ARG1
    ldi     COUNTER, OEF239_POINT_BYTES
.Loef239_on_curve_coefficient:
    ld      COEFFICIENT, -X
    cpi     COEFFICIENT, OEF239_P
    brlo    .Loef239_on_curve_in_range
    rjmp    .Loef239_on_curve_no
.Loef239_on_curve_in_range:
    dec     COUNTER
    brne    .Loef239_on_curve_coefficient

    oef239_sqr T1, X1                   ; T1 = X1^2
    oef239_sub_constant T1, 3           ; T1 = T1 - 3
    oef239_mul T1, T1, X1               ; T1 = T1 * X1
    oef239_sqr T2, Y1                   ; T2 = Y1^2
    oef239_sub T2, T2, T1               ; T2 = T2 - T1
    oef239_sub_constant T2, 206         ; T2 = T2 - 206
    oef239_sub_constant T2+1, 1         ; T2 = T2 - t
    ldi     ARG1, 1
    oef239_jump_if_zero T2, .Loef239_on_curve_return
.Loef239_on_curve_no:
    ldi     ARG1, 0
.Loef239_on_curve_return:
    close_workspace
    ret
end_routine oef239_on_curve

.endif
