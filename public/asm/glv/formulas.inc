; The point formulas for y^2 = x^3 + b, on places that their user names. None branches.
;
; A Jacobian point (X, Y, Z) stands for (X / Z^2, Y / Z^3), and any Z that is 0 mod p is infinity.
; The result (X3, Y3, Z3) may be (X1, Y1, Z1). No formula uses b, so they serve any such curve.

.include "glv/field.inc"

.ifndef GLV_FORMULAS_INC
.set GLV_FORMULAS_INC, 1

; (X3, Y3, Z3) = 2 (X1, Y1, Z1), in 3 products and 4 squares. Infinity stays infinity.
; The usual formula has Z3 = 2 Y1 Z1 and factors of 2, 3, 4 and 8, which take ten additions.
; Scaling its result by 1/2 leaves five and a halving.
.macro glv_double_formula
    glv_mul Z3, Y1, Z1                  ; Z3 = Y1 Z1
    glv_sqr T1, X1                      ; T1 = X1^2
    glv_three_halves T2, T1             ; T2 = 3/2 X1^2 = M
    glv_sqr Y3, Y1                      ; Y3 = Y1^2
    glv_mul T3, X1, Y3                  ; T3 = X1 Y1^2 = S
    glv_sqr Y3, Y3                      ; Y3 = Y1^4
    glv_sqr T1, T2                      ; T1 = M^2
    glv_sub_twice X3, T1, T3            ; X3 = M^2 - 2 S, and T1 = S - X3
    glv_mul T1, T1, T2                  ; T1 = M (S - X3)
    glv_sub Y3, T1, Y3                  ; Y3 = M (S - X3) - Y1^4
.endm

; Begins (X1, Y1, Z1) + (X2, Y2), in 3 products and a square: scales the affine point to Z1, and
; leaves the differences of the coordinates, H in T1 and D in T2.
.macro glv_difference_formula
    glv_sqr T1, Z1                      ; T1 = Z1^2
    glv_mul T2, T1, Z1                  ; T2 = Z1^3
    glv_mul T1, T1, X2                  ; T1 = X2 Z1^2
    glv_mul T2, T2, Y2                  ; T2 = Y2 Z1^3
    glv_sub T1, T1, X1                  ; T1 = X2 Z1^2 - X1 = H
    glv_sub T2, T2, Y1                  ; T2 = Y2 Z1^3 - Y1 = D
.endm

; Ends the sum, in 5 products and 2 squares. H = 0 gives Z3 = 0: right for opposite points, wrong
; for equal ones.
.macro glv_sum_formula
    glv_mul Z3, Z1, T1                  ; Z3 = Z1 H
    glv_co_z_formula
.endm

; X3 and Y3 of the sum of two points on one Z, from H and D. Leaves the first point, scaled to the
; new Z, in (T3, T4), ready to be added again: this is Meloni's co-Z addition.
.macro glv_co_z_formula
    glv_sqr T3, T1                      ; T3 = H^2
    glv_mul T4, T3, T1                  ; T4 = H^3
    glv_mul T3, T3, X1                  ; T3 = X1 H^2 = V
    glv_sqr T1, T2                      ; T1 = D^2
    glv_sub T1, T1, T4                  ; T1 = D^2 - H^3
    glv_mul T4, T4, Y1                  ; T4 = Y1 H^3 = W
    glv_sub_twice X3, T1, T3            ; X3 = D^2 - H^3 - 2 V, and T1 = V - X3
    glv_mul T1, T1, T2                  ; T1 = D (V - X3)
    glv_sub Y3, T1, T4                  ; Y3 = D (V - X3) - W
.endm

.endif
