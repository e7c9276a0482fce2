; The point formulas of the fast curve code, on the places of workspace.inc. None branches.
;
; The curve is y^2 = x^3 - 3x + b. A Jacobian point (X, Y, Z) stands for (X / Z^2, Y / Z^3), and
; any Z that is 0 mod p is infinity. Each formula multiplies Z by something, so infinity stays.
;
; The formulas are chosen by cycles. An addition or subtraction costs over a quarter of what a
; square saves over a product, so the well-known trades of a product for a square, three additions
; and a factor of 2 do not pay.

.include "secp160r1/fast/workspace.inc"
.include "secp160r1/fast/sub-twice-kernel.S"
.include "secp160r1/fast/three-halves-kernel.S"

.ifndef SECP160R1_POINT_FORMULAS_INC
.set SECP160R1_POINT_FORMULAS_INC, 1

; (X1, Y1, Z1) = 2 (X1, Y1, Z1), in 4 products and 4 squares. Leaves the old point, scaled to the
; new Z, in (T3, T4).
; The usual formula has Z3 = 2 Y1 Z1 and factors of 2, 3, 4 and 8. Scaling its result by 1/2 leaves
; just one 3/2 and one 2. M is the slope's numerator negated, which suits lazy_sub_twice.
.macro secp160r1_fast_double_formula
    lazy_sqr T1, Z1                     ; T1 = Z1^2
    lazy_sub T2, T1, X1                 ; T2 = Z1^2 - X1
    lazy_add T1, T1, X1                 ; T1 = Z1^2 + X1
    lazy_mul T2, T2, T1                 ; T2 = Z1^4 - X1^2
    lazy_three_halves T2, T2            ; T2 = 3/2 (Z1^4 - X1^2) = M
    lazy_mul Z1, Z1, Y1                 ; Z3 = Y1 Z1
    lazy_sqr T4, Y1                     ; T4 = Y1^2
    lazy_mul T3, T4, X1                 ; T3 = X1 Y1^2 = S
    lazy_sqr T4, T4                     ; T4 = Y1^4
    lazy_sqr Y1, T2                     ; Y3 = M^2
    lazy_sub_twice X1, Y1, T3           ; X3 = M^2 - 2 S, and Y3 = X3 - S
    lazy_mul Y1, Y1, T2                 ; Y3 = M (X3 - S)
    lazy_sub Y1, Y1, T4                 ; Y3 = M (X3 - S) - Y1^4
.endm

; Begins (X1, Y1, Z1) + (X2, Y2), in 3 products and a square: scales the affine point to Z1, and
; leaves the differences of the coordinates, H in T1 and R in T2.
.macro secp160r1_fast_difference_formula
    lazy_sqr T1, Z1                     ; T1 = Z1^2
    lazy_mul T2, T1, Z1                 ; T2 = Z1^3
    lazy_mul T1, T1, X2                 ; T1 = X2 Z1^2
    lazy_mul T2, T2, Y2                 ; T2 = Y2 Z1^3
    lazy_sub T1, T1, X1                 ; T1 = X2 Z1^2 - X1 = H
    lazy_sub T2, Y1, T2                 ; T2 = Y1 - Y2 Z1^3 = R
.endm

; Adds to (X1, Y1, Z1) a point on the same Z, given as H and R, in 5 products and 2 squares.
; H = 0 gives Z3 = 0: right for opposite points, wrong for equal ones.
; The sum goes to (x3, y3, Z1), and T1 becomes X3 - V. On the way, the first point is scaled to the
; new Z, as (v, Y1). Keeping it makes the next addition of that point as cheap as this one: this is
; Meloni's co-Z addition.
.macro secp160r1_co_z_formula x3:req, y3:req, v:req
    lazy_mul Z1, Z1, T1                 ; Z3 = Z1 H
    lazy_sqr T3, T1                     ; T3 = H^2
    lazy_mul T4, T3, T1                 ; T4 = H^3
    lazy_mul \v, T3, X1                 ; V = X1 H^2
    lazy_mul Y1, Y1, T4                 ; W = Y1 H^3
    lazy_sqr T1, T2                     ; T1 = R^2
    lazy_sub T1, T1, T4                 ; T1 = R^2 - H^3
    lazy_sub_twice \x3, T1, \v          ; X3 = R^2 - H^3 - 2 V, and T1 = X3 - V
    lazy_mul T2, T2, T1                 ; T2 = R (X3 - V)
    lazy_sub \y3, T2, Y1                ; Y3 = R (X3 - V) - W
.endm

; The sum replaces the first point.
.macro secp160r1_replacing_sum_formula
    secp160r1_co_z_formula X1, Y1, T3
.endm

; The sum replaces the second point, and H and R are made ready for adding the two again.
.macro secp160r1_keeping_sum_formula
    secp160r1_co_z_formula X2, Y2, X1
    lazy_sub T2, Y1, Y2                 ; T2 = W - Y3, the next R
.endm

.endif
