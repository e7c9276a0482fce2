; ed25519_encode: leaves in POINT_Y the 32 bytes that stand for the point in the caller's workspace:
; its y, with the lowest bit of x on top. Changes every register. Timing: constant.

.include "f25519/inversion.inc"
.include "ed25519/workspace.inc"

.ifndef ED25519_ENCODE_INC
.set ED25519_ENCODE_INC, 1

.macro ed25519_encode_code
    provide f25519_inv_kernel
    ed25519_places calls=1
in_variant subroutine, ed25519_encode
    f25519_invert POINT_Z                                   ; Z = 1/Z
    f25519_mul POINT_X, POINT_X, POINT_Z                    ; x = X/Z
    f25519_mul POINT_Y, POINT_Y, POINT_Z                    ; y = Y/Z
    f25519_normalise_at POINT_Y                             ; y = y mod p
    f25519_normalise_at POINT_X                             ; x = x mod p
    ld      TEMP, Z
    bst     TEMP, 0
    ldd     TEMP, Z+POINT_Y-POINT_X+F25519_BYTES-1
    bld     TEMP, 7
    std     Z+POINT_Y-POINT_X+F25519_BYTES-1, TEMP
    ret
in_variant end_routine, ed25519_encode
.endm

.endif
