; The group law of P-256, on the places of workspace.inc. None of it branches. Each subroutine
; changes every register, X2, Y2, T1 and T2.
;
; The curve is y^2 = x^3 - 3x + b. A Jacobian point (X, Y, Z) stands for (X / Z^2, Y / Z^3), and any
; Z that is 0 mod p is infinity. Each formula multiplies Z by something, so infinity stays.

.include "secp256r1/workspace.inc"

.ifndef SECP256R1_POINTS_INC
.set SECP256R1_POINTS_INC, 1

; (X1, Y1, Z1) = 2 (X1, Y1, Z1), in 3 products and 5 squares, for any point. Leaves the old point,
; scaled to the new Z, in (T3, T4). It is the usual formula with its result scaled by 1/2, which
; spares most of the small factors. At this size a square saves more than four sums cost.
.macro secp256r1_double_code
    secp256r1_places calls=1
in_variant subroutine, secp256r1_double
    secp256r1_sqr T3, Z1                ; ZZ = Z1^2
    secp256r1_sub T2, X1, T3            ; D = X1 - ZZ
    secp256r1_add T1, X1, T3            ; E = X1 + ZZ
    secp256r1_mul T2, T2, T1            ; N = D E
    secp256r1_half T1, T2               ; N2 = N / 2
    secp256r1_add T2, T2, T1            ; M = N + N2
    secp256r1_sqr T4, Y1                ; YY = Y1^2
    secp256r1_add Z1, Z1, Y1            ; U = Z1 + Y1
    secp256r1_sqr Z1, Z1                ; UU = U^2
    secp256r1_sub Z1, Z1, T3            ; V = UU - ZZ
    secp256r1_sub Z1, Z1, T4            ; W = V - YY
    secp256r1_half Z1, Z1               ; Z3 = W / 2 = Y1 Z1
    secp256r1_mul T3, T4, X1            ; S = X1 YY
    secp256r1_sqr T4, T4                ; Q = YY^2
    secp256r1_sqr X1, T2                ; MM = M^2
    secp256r1_sub X1, X1, T3            ; F = MM - S
    secp256r1_sub X1, X1, T3            ; X3 = F - S
    secp256r1_sub Y1, T3, X1            ; G = S - X3
    secp256r1_mul Y1, Y1, T2            ; H = M G
    secp256r1_sub Y1, Y1, T4            ; Y3 = H - Q
    ret
in_variant end_routine, secp256r1_double
.endm

; Begins (X1, Y1, Z1) + (X2, Y2), in 3 products and a square: scales the affine point to Z1, and
; leaves the differences of the coordinates, H in T1 and R in T2.
.macro secp256r1_difference_formula
    secp256r1_sqr T1, Z1                ; ZZ = Z1^2
    secp256r1_mul T2, T1, Z1            ; ZZZ = ZZ Z1
    secp256r1_mul T1, T1, X2            ; U = X2 ZZ
    secp256r1_mul T2, T2, Y2            ; S = Y2 ZZZ
    secp256r1_sub T1, T1, X1            ; H = U - X1
    secp256r1_sub T2, Y1, T2            ; R = Y1 - S
.endm

; Adds to (X1, Y1, Z1) a point on the same Z, given as H and R, in 5 products and 2 squares: this is
; Meloni's co-Z addition. H = 0 gives Z3 = 0, which is right for opposite points and wrong for equal
; ones. The sum goes to (x3, y3, Z1). The first point, scaled to the new Z, goes to (v, Y1).
.macro secp256r1_co_z_formula x3:req, y3:req, v:req
    secp256r1_mul Z1, Z1, T1            ; Z3 = Z1 H
    secp256r1_sqr T3, T1                ; HH = H^2
    secp256r1_mul T4, T3, T1            ; HHH = HH H
    secp256r1_mul \v, T3, X1            ; V = X1 HH
    secp256r1_mul Y1, Y1, T4            ; W = Y1 HHH
    secp256r1_sqr T1, T2                ; RR = R^2
    secp256r1_sub T1, T1, T4            ; E = RR - HHH
    secp256r1_sub T1, T1, \v            ; F = E - V
    secp256r1_sub \x3, T1, \v           ; X3 = F - V
    secp256r1_sub T1, \x3, \v           ; G = X3 - V
    secp256r1_mul T2, T2, T1            ; K = R G
    secp256r1_sub \y3, T2, Y1           ; Y3 = K - W
.endm

; The sum replaces the second point, and H and R are made ready for adding the two again.
.macro secp256r1_keeping_sum_formula
    secp256r1_co_z_formula X2, Y2, X1
    secp256r1_sub T2, Y1, Y2            ; R = W - Y3
.endm

; (X1, Y1, Z1) += (X2, Y2). The points must not be equal, and neither may be infinity.
.macro secp256r1_add_point_code
    secp256r1_places calls=1
in_variant subroutine, secp256r1_add_point
    secp256r1_difference_formula
    secp256r1_co_z_formula X1, Y1, T3
    ret
in_variant end_routine, secp256r1_add_point
.endm

; A = 2 A + B, for A = (X1, Y1, Z1) and B = (X2, Y2), as (A + B) + A. The first addition leaves A on
; the same Z as its sum, which makes the second cheaper than a doubling, and 2 A = B is no special
; case. A must not be B or -B, and neither may be infinity.
.macro secp256r1_double_add_code
    secp256r1_places calls=1
in_variant subroutine, secp256r1_double_add
    secp256r1_difference_formula
    secp256r1_keeping_sum_formula
    secp256r1_co_z_formula X1, Y1, T3
    ret
in_variant end_routine, secp256r1_double_add
.endm

.endif
