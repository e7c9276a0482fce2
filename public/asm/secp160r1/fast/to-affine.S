; secp160r1_to_affine: writes (X1, Y1, Z1), from its caller's workspace, to the result as x and y.
;
; Both are below p. Inversion takes 0 to 0, so infinity comes out as all zeros with no special
; case. Changes every register, X1, Y1, T1 and T2.
; Timing: constant.

.include "secp160r1/fast/inv-kernel.S"
.include "secp160r1/fast/workspace.inc"

.ifndef SECP160R1_TO_AFFINE_S
.set SECP160R1_TO_AFFINE_S, 1

secp160r1_workspace calls=1

subroutine secp160r1_to_affine
    lazy_inv T1, Z1                     ; T1 = 1 / Z1
    lazy_sqr T2, T1                     ; T2 = 1 / Z1^2
    lazy_mul X1, X1, T2                 ; X1 = X1 / Z1^2
    lazy_mul T2, T2, T1                 ; T2 = 1 / Z1^3
    lazy_mul Y1, Y1, T2                 ; Y1 = Y1 / Z1^3
    lazy_output 0, X1                   ; x = X1 mod p
    lazy_output SECP160R1_BYTES, Y1     ; y = Y1 mod p
    ret
end_routine secp160r1_to_affine

.endif
