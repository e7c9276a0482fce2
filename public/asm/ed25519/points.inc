; The group law, on the point in the caller's workspace. Each subroutine takes constant time,
; changes every register, and is right for all points: this curve has no special case.

.include "ed25519/workspace.inc"

.ifndef ED25519_POINTS_INC
.set ED25519_POINTS_INC, 1

.macro ed25519_from_factors
    f25519_mul POINT_X, FACTOR_E, FACTOR_F                  ; X = E F
    f25519_mul POINT_Y, FACTOR_G, FACTOR_H                  ; Y = G H
    f25519_mul POINT_Z, FACTOR_F, FACTOR_G                  ; Z = F G
.endm

; Four squares and three products. A difference that goes into another sum is first made short.
.macro ed25519_double_code
    ed25519_places calls=1
in_variant subroutine, ed25519_double
    f25519_add FACTOR_E, POINT_X, POINT_Y                   ; S = X + Y
    f25519_sqr FACTOR_E, FACTOR_E                           ; SS = S^2
    f25519_sqr POINT_X, POINT_X                             ; XX = X^2
    f25519_sqr POINT_Y, POINT_Y                             ; YY = Y^2
    f25519_sqr POINT_Z, POINT_Z                             ; ZZ = Z^2
    f25519_sub FACTOR_E, FACTOR_E, POINT_X                  ; U = SS - XX
    f25519_normalise_at FACTOR_E                            ; U = U mod p
    f25519_sub FACTOR_E, FACTOR_E, POINT_Y                  ; E = U - YY
    f25519_add FACTOR_H, POINT_Y, POINT_X                   ; H = YY + XX
    f25519_sub FACTOR_G, POINT_Y, POINT_X                   ; G = YY - XX
    f25519_normalise_at FACTOR_G                            ; G = G mod p
    f25519_sub FACTOR_F, POINT_Z, FACTOR_G                  ; V = ZZ - G
    f25519_normalise_at FACTOR_F                            ; V = V mod p
    f25519_add FACTOR_F, FACTOR_F, POINT_Z                  ; F = V + ZZ
    ed25519_from_factors
    ret
in_variant end_routine, ed25519_double
.endm

; G = Z + C and F = Z - C, with C in FACTOR_E. For an addend that is negated, they change places.
.macro ed25519_signed_butterfly
    recall  TEMP, SWAPPED
    point_at FACTOR_G, POINT_Z, FACTOR_E
    movw    ARG2, ARG1
    add_to_pair ARG2, FACTOR_F-FACTOR_G
    move_pointer ARG1, TEMP, sub, sbc
    move_pointer ARG2, TEMP
    call    f25519_butterfly_kernel
.endm

; Adds the addend, in seven products. As its values are halved, Z need not be doubled.
.macro ed25519_add_code
    ed25519_places calls=1
in_variant subroutine, ed25519_add
    f25519_mul FACTOR_E, FACTOR_E, FACTOR_H                 ; T = E H
    f25519_mul FACTOR_E, FACTOR_E, SCALED_PRODUCT           ; C = T d x y
    ed25519_signed_butterfly                                ; G = Z + C, and F = Z - C
    f25519_butterfly POINT_Y, POINT_X, POINT_Y, POINT_X     ; S = Y + X, and D = Y - X
    f25519_mul POINT_X, POINT_X, HALF_DIFFERENCE            ; A = D (y - x)/2
    f25519_mul POINT_Y, POINT_Y, HALF_SUM                   ; B = S (y + x)/2
    f25519_butterfly FACTOR_H, FACTOR_E, POINT_Y, POINT_X   ; H = B + A, and E = B - A
    ed25519_from_factors
    ret
in_variant end_routine, ed25519_add
.endm

; The point = the addend, whose two halves must be below p.
ed25519_places calls=1
subroutine ed25519_start
    f25519_sub POINT_X, HALF_SUM, HALF_DIFFERENCE
    f25519_normalise_at POINT_X
    f25519_add POINT_Y, HALF_SUM, HALF_DIFFERENCE
    f25519_normalise_at POINT_Y
    ed25519_complete_affine
    ret
end_routine ed25519_start

.endif
