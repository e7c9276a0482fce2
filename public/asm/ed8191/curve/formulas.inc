; The group law of x^2 + y^2 = 1 + d x^2 y^2 in projective coordinates, by Bernstein and Lange's
; formulas. As d is not a square they hold for all points of the curve: equal, opposite or neutral.
;
; Both subroutines work on the sum (X1, Y1, Z1) in their caller's workspace, and change T1, T2 and
; every register. They do the same field operations whatever the coordinates are.

.include "ed8191/curve/workspace.inc"

.ifndef ED8191_FORMULAS_INC
.set ED8191_FORMULAS_INC, 1

; sum = 2 sum: 3 products and 4 squares.
.macro ed8191_define_double name:req
    ed8191_workspace calls=1
subroutine \name
    spectral_add T1, X1, Y1             ; T1 = X1 + Y1
    spectral_sqr T1, T1                 ; B = (X1 + Y1)^2
    spectral_sqr X1, X1                 ; C = X1^2
    spectral_sqr Y1, Y1                 ; D = Y1^2
    spectral_sqr Z1, Z1                 ; H = Z1^2
    spectral_butterfly X1, Y1           ; E = C + D, and Y1 = C - D
    spectral_sub T1, T1, X1             ; T1 = B - E
    spectral_sub_twice T2, X1, Z1       ; J = E - 2 H
    spectral_mul Y1, X1, Y1             ; Y3 = E (C - D)
    spectral_mul Z1, X1, T2             ; Z3 = E J
    spectral_mul X1, T1, T2             ; X3 = (B - E) J
    ret
end_routine \name
.endm

; sum = sum + (X2, Y2, Z2): 10 products, a square and a product by d. The register pair Z points at
; Z2. It is 0 for an affine point, which saves the first product. X2 and Y2 are lost.
.macro ed8191_define_add name:req
    ed8191_workspace calls=1
subroutine \name
    adiw    ZL, 0
    breq    .Laffine\@
    point_at Z1, Z1
    ed8191_call_variant ed8191_mul, _kernel ; A = Z1 Z2
.Laffine\@:
    spectral_add T1, X1, Y1             ; T1 = X1 + Y1
    spectral_mul X1, X1, X2             ; C = X1 X2
    spectral_mul Y1, Y1, Y2             ; D = Y1 Y2
    spectral_add T2, X2, Y2             ; T2 = X2 + Y2
    spectral_mul T1, T1, T2             ; T1 = (X1 + Y1) (X2 + Y2)
    spectral_mul T2, X1, Y1             ; T2 = C D
    spectral_times_d T2, T2             ; E = d C D
    spectral_butterfly Y1, X1           ; Y1 = D + C, and X1 = D - C
    spectral_sub T1, T1, Y1             ; T1 = T1 - (D + C)
    spectral_mul Y1, X1, Z1             ; Y1 = (D - C) A, where A is Z1 for an affine point
    spectral_mul X1, T1, Z1             ; X1 = T1 A
    spectral_sqr Z1, Z1                 ; B = A^2
    spectral_butterfly Z1, T2           ; G = B + E, and F = B - E
    spectral_mul X1, X1, T2             ; X3 = T1 A F
    spectral_mul Y1, Y1, Z1             ; Y3 = (D - C) A G
    spectral_mul Z1, Z1, T2             ; Z3 = G F
    ret
end_routine \name
.endm

.endif
