; Doubling and addition of the point in the caller's workspace. Both take constant time, change
; every register, and are right for all points: this curve has no special case.

.include "ed25519/workspace.inc"
.include "f25519/add-kernel.S"
.include "f25519/sub-kernel.S"
.include "f25519/mul-kernel.S"
.include "f25519/sqr-kernel.S"
.include "f25519/normalise.S"

.ifndef ED25519_POINTS_S
.set ED25519_POINTS_S, 1

ed25519_places calls=1

.macro ed25519_from_factors
    call_kernel f25519_mul_kernel, POINT_X, FACTOR_E, FACTOR_F          ; X = E F
    call_kernel f25519_mul_kernel, POINT_Y, FACTOR_G, FACTOR_H          ; Y = G H
    call_kernel f25519_mul_kernel, POINT_Z, FACTOR_F, FACTOR_G          ; Z = F G
.endm

; Four squares and three products. A difference that goes into another sum is first made short.
subroutine ed25519_double
    call_kernel f25519_add_kernel, FACTOR_E, POINT_X, POINT_Y           ; S = X + Y
    call_kernel f25519_sqr_kernel, FACTOR_E, FACTOR_E                   ; SS = S^2
    call_kernel f25519_sqr_kernel, POINT_X, POINT_X                     ; XX = X^2
    call_kernel f25519_sqr_kernel, POINT_Y, POINT_Y                     ; YY = Y^2
    call_kernel f25519_sqr_kernel, POINT_Z, POINT_Z                     ; ZZ = Z^2
    call_kernel f25519_sub_kernel, FACTOR_E, FACTOR_E, POINT_X          ; U = SS - XX
    f25519_normalise_at FACTOR_E                                        ; U = U mod p
    call_kernel f25519_sub_kernel, FACTOR_E, FACTOR_E, POINT_Y          ; E = U - YY
    call_kernel f25519_add_kernel, FACTOR_H, POINT_Y, POINT_X           ; H = YY + XX
    call_kernel f25519_sub_kernel, FACTOR_G, POINT_Y, POINT_X           ; G = YY - XX
    f25519_normalise_at FACTOR_G                                        ; G = G mod p
    call_kernel f25519_sub_kernel, FACTOR_F, POINT_Z, FACTOR_G          ; V = ZZ - G
    f25519_normalise_at FACTOR_F                                        ; V = V mod p
    call_kernel f25519_add_kernel, FACTOR_F, FACTOR_F, POINT_Z          ; F = V + ZZ
    ed25519_from_factors
    ret
end_routine ed25519_double

; Adds the table's entry, in seven products. As its values are halved, Z need not be doubled. To
; negate it, the comb has swapped HALF_SUM with HALF_DIFFERENCE, and here F swaps with G.
subroutine ed25519_add
    call_kernel f25519_mul_kernel, FACTOR_E, FACTOR_E, FACTOR_H         ; T = E H
    call_kernel f25519_mul_kernel, FACTOR_E, FACTOR_E, SCALED_PRODUCT   ; C = T d x y
    ed25519_point_at_swapped FACTOR_F, POINT_Z, FACTOR_E
    call    f25519_sub_kernel                                           ; F = Z - C, or G if negated
    ed25519_point_at_swapped FACTOR_F, POINT_Z, FACTOR_E, opposite=1
    call    f25519_add_kernel                                           ; G = Z + C, or F if negated
    call_kernel f25519_sub_kernel, POINT_Z, POINT_Y, POINT_X            ; D = Y - X
    call_kernel f25519_add_kernel, POINT_Y, POINT_Y, POINT_X            ; S = Y + X
    call_kernel f25519_mul_kernel, POINT_X, POINT_Z, HALF_DIFFERENCE    ; A = D (y - x)/2
    call_kernel f25519_mul_kernel, POINT_Y, POINT_Y, HALF_SUM           ; B = S (y + x)/2
    call_kernel f25519_sub_kernel, FACTOR_E, POINT_Y, POINT_X           ; E = B - A
    call_kernel f25519_add_kernel, FACTOR_H, POINT_Y, POINT_X           ; H = B + A
    ed25519_from_factors
    ret
end_routine ed25519_add

.endif
