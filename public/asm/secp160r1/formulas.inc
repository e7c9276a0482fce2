; Field operations as one-line statements, result first, and the point formulas made of them.
;
; The curve is y^2 = x^3 - 3x + b. A Jacobian point (X, Y, Z) stands for (X / Z^2, Y / Z^3), which
; puts every division off to one inversion at the end. Z = 0 is the point at infinity.
;
; A variant chooses its field routines by setting .Lfield_add, .Lfield_sub, .Lfield_half,
; .Lfield_mul and .Lfield_inv to their symbols; the .L keeps these second names out of the symbol
; table. It names the coordinates and the temporaries T1 to T4 as operands (see lib/operands.inc).
; The statements are spelled field_mul and so on because fmul is an AVR instruction.

.include "lib/operands.inc"
.include "secp160r1/field.inc"

.ifndef SECP160R1_FORMULAS_INC
.set SECP160R1_FORMULAS_INC, 1

.set SECP160R1_AFFINE_BYTES, 2 * SECP160R1_BYTES
.set SECP160R1_JACOBIAN_BYTES, 3 * SECP160R1_BYTES

.macro field_add result:req, left:req, right:req
    call_with .Lfield_add, \result, \left, \right
.endm

.macro field_sub result:req, left:req, right:req
    call_with .Lfield_sub, \result, \left, \right
.endm

.macro field_mul result:req, left:req, right:req
    call_with .Lfield_mul, \result, \left, \right
.endm

.macro field_half result:req, value:req
    call_with .Lfield_half, \result, \value
.endm

.macro field_inv result:req, value:req
    call_with .Lfield_inv, \result, \value
.endm

; Names field elements that lie one after another, starting `offset` bytes above `pointer`.
.macro secp160r1_elements pointer:req, offset:req, names:vararg
    operand_row SECP160R1_BYTES, \pointer, \offset, \names
.endm

; (X3, Y3, Z3) = 2 (X1, Y1, Z1), in 4 multiplications and 4 squarings. Uses T1 to T3.
; M is the numerator of the tangent's slope, 3 X1^2 - 3 Z1^4, which factors because a = -3.
; No input is read after the output in its place is written, so the two points may be one.
.macro secp160r1_double_formula
    field_mul  T1, Z1, Z1               ; T1 = Z1^2
    field_sub  T2, X1, T1               ; T2 = X1 - Z1^2
    field_add  T1, X1, T1               ; T1 = X1 + Z1^2
    field_mul  T2, T2, T1               ; T2 = X1^2 - Z1^4
    field_add  T1, T2, T2               ; T1 = 2 (X1^2 - Z1^4)
    field_add  T2, T1, T2               ; T2 = 3 (X1^2 - Z1^4) = M
    field_add  Y3, Y1, Y1               ; Y3 = 2 Y1
    field_mul  Z3, Y3, Z1               ; Z3 = 2 Y1 Z1
    field_mul  Y3, Y3, Y3               ; Y3 = 4 Y1^2
    field_mul  T3, Y3, X1               ; T3 = 4 X1 Y1^2 = S
    field_mul  Y3, Y3, Y3               ; Y3 = 16 Y1^4
    field_half Y3, Y3                   ; Y3 = 8 Y1^4
    field_mul  X3, T2, T2               ; X3 = M^2
    field_add  T1, T3, T3               ; T1 = 2 S
    field_sub  X3, X3, T1               ; X3 = M^2 - 2 S
    field_sub  T1, T3, X3               ; T1 = S - X3
    field_mul  T1, T1, T2               ; T1 = M (S - X3)
    field_sub  Y3, T1, Y3               ; Y3 = M (S - X3) - 8 Y1^4
.endm

; The first part of (X1, Y1, Z1) + (X2, Y2), in 3 multiplications and a squaring: scales the affine
; point to Z1, and leaves the differences of the coordinates, H in T1 and R in T2.
.macro secp160r1_difference_formula
    field_mul  T1, Z1, Z1               ; T1 = Z1^2
    field_mul  T2, T1, Z1               ; T2 = Z1^3
    field_mul  T1, T1, X2               ; T1 = X2 Z1^2
    field_mul  T2, T2, Y2               ; T2 = Y2 Z1^3
    field_sub  T1, T1, X1               ; T1 = X2 Z1^2 - X1 = H
    field_sub  T2, T2, Y1               ; T2 = Y2 Z1^3 - Y1 = R
.endm

; The second part, in 5 multiplications and 2 squarings: the sum (X3, Y3, Z3), which may replace
; (X1, Y1, Z1). Uses T1 to T4. H = 0 gives Z3 = 0: right for opposite points, wrong for equal ones.
.macro secp160r1_sum_formula
    field_mul  Z3, Z1, T1               ; Z3 = Z1 H
    field_mul  T3, T1, T1               ; T3 = H^2
    field_mul  T4, T3, T1               ; T4 = H^3
    field_mul  T3, T3, X1               ; T3 = X1 H^2 = V
    field_add  T1, T3, T3               ; T1 = 2 V
    field_mul  X3, T2, T2               ; X3 = R^2
    field_sub  X3, X3, T1               ; X3 = R^2 - 2 V
    field_sub  X3, X3, T4               ; X3 = R^2 - 2 V - H^3
    field_sub  T3, T3, X3               ; T3 = V - X3
    field_mul  T3, T3, T2               ; T3 = R (V - X3)
    field_mul  T4, T4, Y1               ; T4 = Y1 H^3
    field_sub  Y3, T3, T4               ; Y3 = R (V - X3) - Y1 H^3
.endm

; (X2, Y2) = (X1, Y1, Z1) in affine coordinates. Uses T1 and T2.
; Inversion takes 0 to 0, so infinity comes out as all zeros with no special case.
.macro secp160r1_affine_formula
    field_inv  T1, Z1                   ; T1 = 1 / Z1
    field_mul  T2, T1, T1               ; T2 = 1 / Z1^2
    field_mul  X2, X1, T2               ; X2 = X1 / Z1^2
    field_mul  T2, T2, T1               ; T2 = 1 / Z1^3
    field_mul  Y2, Y1, T2               ; Y2 = Y1 / Z1^3
.endm

.endif
