; X25519 and Ed25519, as the library's functions. Carrylab.h has their contracts. These routines
; already take bytes as they travel, so all that is added is the wipe.

.include "lib/variants.inc"
.include "arduino/wipe.S"
.include "int256/numbers.S"

.ifndef ARDUINO_CURVE25519_INC
.set ARDUINO_CURVE25519_INC, 1

; In the small variant, a public key comes from the ladder, with u = 9. The comb would be nearly
; four times as fast, but a sketch that only agrees on keys would carry 4 KB more.
.macro carrylab_x25519_ladder_code
    begin_places FRAME
    places  INT256_BYTES, BASE_POINT
subroutine carrylab_x25519_ladder_small
    open_workspace NEXT_PLACE, first=LAST_SAVED+1
    int256_set_place BASE_POINT, 9
    find_place ARG3, BASE_POINT
    call    x25519_ecdh_small
    close_workspace y_is_sp=1
    ret
end_routine carrylab_x25519_ladder_small
.endm

.macro carrylab_curve25519_functions
    .if     IS_SMALL
    provide carrylab_x25519_ladder
    wiping_function carrylab_x25519_public, carrylab_x25519_ladder, depth=693, calls=6
    .else
    wiping_function carrylab_x25519_public, x25519_gmul, depth=702, calls=5
    .endif
    wiping_function carrylab_x25519, x25519_ecdh, depth=657, calls=5, has_result=1
    wiping_function carrylab_ed25519_keypair, ed25519_keygen, depth=702, calls=6
    wiping_function carrylab_ed25519_sign, ed25519_sign, depth=766, calls=6
    plain_function carrylab_ed25519_verify, ed25519_verify
.endm

.endif
