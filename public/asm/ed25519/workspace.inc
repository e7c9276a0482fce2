; The places of all that works on the Edwards curve -x^2 + y^2 = 1 + d x^2 y^2.
;
; A point is (X : Y : Z : T), with x = X/Z, y = Y/Z and x y = T/Z, after Hisil, Wong, Carter and
; Dawson ("Twisted Edwards curves revisited"). Both formulas end in four factors:
;
;     X = E F,    Y = G H,    Z = F G,    T = E H.
;
; Only an addition needs T, so E and H are kept instead, and it multiplies them when it begins.

.include "f25519/add-kernel.S"
.include "f25519/places.inc"

.ifndef ED25519_WORKSPACE_INC
.set ED25519_WORKSPACE_INC, 1

.set ED25519_ENTRY_BYTES, 3 * F25519_BYTES

.macro ed25519_places calls:req
    begin_places FRAME, \calls
    places  1, POSITION, BLOCK, COUNT
    places  1, WHICH                    ; of the two points that a verification is given
    places  1, SWAPPED                  ; F25519_BYTES if the addend is to be negated, else 0
    places  2, FIRST_AT, SECOND_AT, MESSAGE_AT, MESSAGE_LENGTH      ; the arguments
    places  4, WINDOWS                  ; the state of two walks by lib/sliding-digits.S
    places  F25519_BYTES+1, BITS
    places  F25519_BYTES, POINT_X, POINT_Y, POINT_Z
    places  F25519_BYTES, FACTOR_E, FACTOR_F, FACTOR_G, FACTOR_H
    places  F25519_BYTES, HALF_SUM, HALF_DIFFERENCE, SCALED_PRODUCT ; (y + x)/2, (y - x)/2, d x y
.endm

; Begins a routine whose frame ends just below the place `limit`, and keeps its arguments.
.macro ed25519_open_workspace limit:req, arguments=2
    open_workspace \limit
    store_bytes ARG1, 2, Y, FIRST_AT
    store_bytes ARG2, 2, Y, SECOND_AT
    .if     \arguments == 4
    store_bytes ARG3, 2, Y, MESSAGE_AT
    store_bytes ARG3-2, 2, Y, MESSAGE_LENGTH
    .endif
.endm

; Copies the addend from Z with `transfer`, which is int256_copy or int256_load. If DIGIT_NEGATE
; says so, HALF_SUM and HALF_DIFFERENCE change places, and ed25519_add does the rest. Y must be SP.
.macro ed25519_fetch_addend transfer:req
    andi    DIGIT_NEGATE, F25519_BYTES
    std     Y+SWAPPED, DIGIT_NEGATE
    find_place XL, HALF_SUM
    move_pointer XL, DIGIT_NEGATE
    call    \transfer
    find_place XL, HALF_DIFFERENCE
    move_pointer XL, DIGIT_NEGATE, sub, sbc
    call    \transfer
    find_place XL, SCALED_PRODUCT
    call    \transfer
.endm

; Makes the rest of the point from an affine (POINT_X, POINT_Y).
.macro ed25519_complete_affine
    int256_copy_place FACTOR_E, POINT_X
    int256_copy_place FACTOR_H, POINT_Y
    int256_set_place POINT_Z, 1
.endm

.endif
