; The places of a point on the Edwards curve -x^2 + y^2 = 1 + d x^2 y^2, and of the comb.
;
; A point is (X : Y : Z : T), with x = X/Z, y = Y/Z and x y = T/Z, after Hisil, Wong, Carter and
; Dawson ("Twisted Edwards curves revisited"). Both formulas end in four factors:
;
;     X = E F,    Y = G H,    Z = F G,    T = E H.
;
; Only an addition needs T, so E and H are kept instead, and it multiplies them when it begins.

.include "f25519/places.inc"

.ifndef ED25519_WORKSPACE_INC
.set ED25519_WORKSPACE_INC, 1

.macro ed25519_places calls:req
    begin_places FRAME, \calls
    places  1, ENTRIES_LEFT
    places  1, SWAPPED                  ; F25519_BYTES if the addend is to be negated, else 0
    places  2, RESULT_POINTER
    places  F25519_BYTES, PATTERNS
    places  F25519_BYTES, POINT_X, POINT_Y, POINT_Z
    places  F25519_BYTES, FACTOR_E, FACTOR_F, FACTOR_G, FACTOR_H
    places  F25519_BYTES, HALF_SUM, HALF_DIFFERENCE, SCALED_PRODUCT ; (y + x)/2, (y - x)/2, d x y
.endm

; The operands of a kernel, with its result at `first`, or at the place after it if SWAPPED says so.
; `opposite=1` makes the other choice.
.macro ed25519_point_at_swapped first:req, left:req, right:req, opposite=0
    recall  ARG2, SWAPPED
    .if     \opposite
    subi    ARG2, F25519_BYTES
    neg     ARG2
    .endif
    point_at \first, \left, \right
    f25519_move_on ARG1, ARG2
.endm

.endif
