; (X1, Y1) = (X1, Y1) + (X2, Y2), in the caller's workspace, for any two points of the curve.
; Timing: variable. Infinity, equal points and opposite points each take a path of their own.
;
; The chord's slope is (Y2 - Y1) / (X2 - X1). Only infinity has y = 0.

.include "oef239/double.S"
.include "oef239/workspace.inc"

.ifndef OEF239_ADD_S
.set OEF239_ADD_S, 1

oef239_workspace calls=1

routine oef239_add
    oef239_jump_if_zero Y2, .Loef239_add_done
    oef239_jump_if_zero Y1, .Loef239_add_to_infinity
    oef239_sub T1, Y2, Y1               ; T1 = Y2 - Y1
    oef239_sub SLOPE, X2, X1            ; SLOPE = X2 - X1
    oef239_jump_if_zero SLOPE, .Loef239_add_same_x
    oef239_inv T2, SLOPE                ; T2 = 1 / SLOPE
    oef239_mul SLOPE, T1, T2            ; SLOPE = T1 * T2
    oef239_third_point X2
.Loef239_add_done:
    ret

.Loef239_add_to_infinity:
    find_place XL, X1
    find_place ZL, X2
    call    oef239_copy_point
    ret

.Loef239_add_same_x:
    oef239_jump_if_zero T1, .Loef239_add_equal
    clr     ZERO                        ; opposite points
    fill_operand (YL<<8)+X1, OEF239_POINT_BYTES
    ret
.Loef239_add_equal:
    jmp     oef239_double               ; a call would move the workspace
end_routine oef239_add

.endif
