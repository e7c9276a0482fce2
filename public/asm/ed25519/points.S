; Doubling and addition of the point in the caller's workspace. Both take constant time, change every
; register, and are right for all points: this curve has no special case.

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
    call_kernel f25519_mul_kernel, POINT_X, FACTOR_E, FACTOR_F
    call_kernel f25519_mul_kernel, POINT_Y, FACTOR_G, FACTOR_H
    call_kernel f25519_mul_kernel, POINT_Z, FACTOR_F, FACTOR_G
.endm

; Four squares and three products. A difference that goes into another sum is first made short.
subroutine ed25519_double
    call_kernel f25519_add_kernel, FACTOR_E, POINT_X, POINT_Y
    call_kernel f25519_sqr_kernel, FACTOR_E, FACTOR_E
    call_kernel f25519_sqr_kernel, POINT_X, POINT_X
    call_kernel f25519_sqr_kernel, POINT_Y, POINT_Y
    call_kernel f25519_sqr_kernel, POINT_Z, POINT_Z
    call_kernel f25519_sub_kernel, FACTOR_E, FACTOR_E, POINT_X
    f25519_normalise_at FACTOR_E
    call_kernel f25519_sub_kernel, FACTOR_E, FACTOR_E, POINT_Y          ; E = 2 X Y
    call_kernel f25519_add_kernel, FACTOR_H, POINT_Y, POINT_X           ; H = Y^2 + X^2
    call_kernel f25519_sub_kernel, FACTOR_G, POINT_Y, POINT_X           ; G = Y^2 - X^2
    f25519_normalise_at FACTOR_G
    call_kernel f25519_sub_kernel, FACTOR_F, POINT_Z, FACTOR_G
    f25519_normalise_at FACTOR_F
    call_kernel f25519_add_kernel, FACTOR_F, FACTOR_F, POINT_Z          ; F = 2 Z^2 - G
    ed25519_from_factors
    ret
end_routine ed25519_double

; Adds the table's entry, in seven products. As its values are halved, Z need not be doubled. To negate
; it, the comb has swapped HALF_SUM with HALF_DIFFERENCE, and here F swaps with G.
subroutine ed25519_add
    call_kernel f25519_mul_kernel, FACTOR_E, FACTOR_E, FACTOR_H         ; T
    call_kernel f25519_mul_kernel, FACTOR_E, FACTOR_E, SCALED_PRODUCT   ; C
    ed25519_point_at_swapped FACTOR_F, POINT_Z, FACTOR_E
    call    f25519_sub_kernel                                           ; F = Z - C
    ed25519_point_at_swapped FACTOR_F, POINT_Z, FACTOR_E, opposite=1
    call    f25519_add_kernel                                           ; G = Z + C
    call_kernel f25519_sub_kernel, POINT_Z, POINT_Y, POINT_X
    call_kernel f25519_add_kernel, POINT_Y, POINT_Y, POINT_X
    call_kernel f25519_mul_kernel, POINT_X, POINT_Z, HALF_DIFFERENCE    ; A
    call_kernel f25519_mul_kernel, POINT_Y, POINT_Y, HALF_SUM           ; B
    call_kernel f25519_sub_kernel, FACTOR_E, POINT_Y, POINT_X           ; E = B - A
    call_kernel f25519_add_kernel, FACTOR_H, POINT_Y, POINT_X           ; H = B + A
    ed25519_from_factors
    ret
end_routine ed25519_add

.endif
