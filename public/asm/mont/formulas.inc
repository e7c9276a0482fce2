; Montgomery's formulas on x alone, on the places of workspace.inc. None branches.
;
; A point is (X : Z), which stands for x = X / Z; Z = 0 mod p is infinity. Only the ratio matters,
; so the factors of R that the products bring cancel, and X and Z need no converting.
; Each formula reads its points only through their sums and differences, so its result may replace
; either of them.

.include "mont/workspace.inc"

.ifndef MONT_FORMULAS_INC
.set MONT_FORMULAS_INC, 1

.macro mont_first_point_formula
    mont_add T1, X1, Z1                 ; T1 = X1 + Z1
    mont_sub T2, X1, Z1                 ; T2 = X1 - Z1
.endm

.macro mont_second_point_formula
    mont_add T3, X2, Z2                 ; T3 = X2 + Z2
    mont_sub T4, X2, Z2                 ; T4 = X2 - Z2
.endm

; The sum of the two points, from T1 to T4, in 3 products and 2 squares. Keeps T1 and T2.
; x cannot tell P from -P, so it cannot tell P + Q from P - Q. It does fix the product of their
; two x, and so one gives the other. `difference` holds the x of P - Q, in Montgomery form.
; Wrong if that x is 0.
.macro mont_sum_formula x_sum:req, z_sum:req, difference:req
    mont_mul T4, T4, T1                 ; T4 = (X1 + Z1) (X2 - Z2) = U
    mont_mul T3, T3, T2                 ; T3 = (X1 - Z1) (X2 + Z2) = V
    mont_add T5, T4, T3                 ; T5 = U + V
    mont_sub T4, T4, T3                 ; T4 = U - V
    mont_sqr \x_sum, T5                 ; X(sum) = (U + V)^2
    mont_sqr T4, T4                     ; T4 = (U - V)^2
    mont_mul \z_sum, T4, \difference    ; Z(sum) = x (U - V)^2
.endm

; Twice the first point, from T1 and T2, in 2 products, 2 squares and a product by a24.
; Right for every point, and for infinity.
.macro mont_double_formula x_double:req, z_double:req
    mont_sqr T1, T1                     ; T1 = (X1 + Z1)^2
    mont_sqr T2, T2                     ; T2 = (X1 - Z1)^2
    mont_mul \x_double, T1, T2          ; X(double) = (X1 + Z1)^2 (X1 - Z1)^2
    mont_sub T1, T1, T2                 ; T1 = 4 X1 Z1 = E
    mont_mul_a24 T3, T1                 ; T3 = a24 E
    mont_add T3, T3, T2                 ; T3 = (X1 - Z1)^2 + a24 E
    mont_mul \z_double, T1, T3          ; Z(double) = E ((X1 - Z1)^2 + a24 E)
.endm

.endif
