; Points on their way into the workspace and out of it. All of it changes every register, X2, Y2, T1
; and T2, and takes the same time for all points of the curve.

.include "secp256r1/workspace.inc"

.ifndef SECP256R1_AFFINE_INC
.set SECP256R1_AFFINE_INC, 1

; (X1, Y1, Z1) = the affine point at Z, in Montgomery form.
.macro secp256r1_enter_code
    secp256r1_places calls=1
in_variant subroutine, secp256r1_enter
    find_place XL, X2
    call    int256_copy
    call    int256_copy
    int256_constant secp256r1_r_squared
    call    int256_load
    secp256r1_mul X1, X2, T1
    secp256r1_mul Y1, Y2, T1
    int256_load_place Z1, secp256r1_one
    ret
in_variant end_routine, secp256r1_enter
.endm

; Sets the Z flag if (X1, Y1) is on the curve. As b is not 0, all zeros is not.
.macro secp256r1_on_curve_code
    provide secp256r1_enter
    secp256r1_places calls=1
in_variant subroutine, secp256r1_on_curve
    secp256r1_right_side
    secp256r1_sqr T2, Y1                ; yy = y^2
    secp256r1_sub T1, T1, T2            ; e = c - yy
    secp256r1_normalise_at T1           ; e = e mod p
    jmp     int256_test
in_variant end_routine, secp256r1_on_curve
.endm

; T1 = X1^3 - 3 X1 + b.
.macro secp256r1_right_side
    secp256r1_sqr T1, X1                ; xx = x^2
    secp256r1_mul T1, T1, X1            ; c = xx x
    secp256r1_add T2, X1, X1            ; t = x + x
    secp256r1_add T2, T2, X1            ; t = t + x
    secp256r1_sub T1, T1, T2            ; c = c - t
    int256_load_place T2, secp256r1_b   ; t = b
    secp256r1_add T1, T1, T2            ; c = c + t
.endm

; Enters the point that the place `pointer` points at. Jumps to `target` unless both coordinates are
; below p and it is on the curve. The curve's order is prime, so such a point is safe to multiply.
.macro secp256r1_require_point pointer:req, target:req
    recall  XL, \pointer, 2
    int256_require_below secp256r1_prime, \target
    int256_require_below secp256r1_prime, \target
    load_bytes 0+ZL, 2, Y, \pointer
    in_variant call, secp256r1_enter
    in_variant call, secp256r1_on_curve
    breq    .Lon_curve\@
    rjmp    \target
.Lon_curve\@:
.endm

; (X1, Y1) = the sum's affine x and y, in plain form and below p. Inversion takes 0 to 0, so
; infinity comes out as all zeros with no special case.
.macro secp256r1_leave_code
    provide secp256r1_inv_kernel
    secp256r1_places calls=1
in_variant subroutine, secp256r1_leave
    secp256r1_invert_z                  ; I = 1/Z1
    int256_set_place T2, 1              ; J = 1/R
    secp256r1_mul T2, T2, T1            ; J = J I, which is out of Montgomery form
    secp256r1_mul T2, T2, T1            ; J = J I
    secp256r1_mul X1, X1, T2            ; x = X1 J
    secp256r1_mul T2, T2, T1            ; J = J I
    secp256r1_mul Y1, Y1, T2            ; y = Y1 J
    secp256r1_normalise_at X1           ; x = x mod p
    secp256r1_normalise_at Y1           ; y = y mod p
    ret
in_variant end_routine, secp256r1_leave
.endm

; The routine's result = (X1, Y1). Leaves Y = SP.
.macro secp256r1_give_point
    int256_give FIRST_AT, 0, X1
    call    int256_copy
.endm

.endif
