; Hashes, and scalars modulo the order L of B, in the caller's workspace. All of it takes a time
; that depends on lengths alone, and changes every register. R stands for 2^256.

.include "lib/montgomery.inc"
.include "int256/scalars.inc"
.include "sha2/sha512.S"
.include "ed25519/order.S"
.include "ed25519/scalar-constants.S"
.include "ed25519/workspace.inc"

.ifndef ED25519_HASHING_S
.set ED25519_HASHING_S, 1

; While there is no point, its places hold a hash's context, and then a constant.
.macro ed25519_hash_places calls:req
    ed25519_places \calls
    .set    CONTEXT, POINT_X
    .set    DIGEST_LOW, CONTEXT + SHA2_DIGEST
    .set    DIGEST_HIGH, DIGEST_LOW + F25519_BYTES
    .set    MULTIPLIER, SCALED_PRODUCT
.endm

subroutine ed25519_montgomery
    ed25519_order_digits montgomery_division
    ret
end_routine ed25519_montgomery

int256_scalar_kernel ed25519_scalar_kernel, ed25519_order, ed25519_montgomery

; result = left right / R mod L, with the old result added if asked. right is below L.
.macro ed25519_scalar_product result:req, left:req, right:req, accumulate=0
    int256_scalar_product ed25519_scalar_kernel, \result, \left, \right, \accumulate
.endm

; result = value R mod L, which makes up for one such product.
.macro ed25519_times_r result:req, value:req
    int256_load_place MULTIPLIER, ed25519_r_squared
    ed25519_scalar_product \result, \value, MULTIPLIER
.endm

; Leaves Y at the context.
.macro ed25519_begin_hash
    find_place YL, CONTEXT
    call    sha512_begin
.endm

; Appends the 32 bytes that lie `offset` above where the place `pointer` points.
.macro ed25519_absorb pointer:req, offset=0
    recall  XL, \pointer, 2
    add_to_pair XL, \offset
    find_place YL, CONTEXT
    set_pair ARG1, F25519_BYTES
    call    sha512_absorb
.endm

ed25519_hash_places calls=1

; DIGEST_LOW = the secret scalar and DIGEST_HIGH = the nonces' key, for the seed at SECOND_AT.
subroutine ed25519_expand_seed
    ed25519_begin_hash
    ed25519_absorb SECOND_AT
    call    sha512_finish
    f25519_clamp DIGEST_LOW
    ret
end_routine ed25519_expand_seed

; Appends the message, ends the hash, and leaves its 64 bytes modulo L in DIGEST_LOW.
subroutine ed25519_hash_message
    recall  XL, MESSAGE_AT, 2
    load_bytes ARG1, 2, Y, MESSAGE_LENGTH
    find_place YL, CONTEXT
    call    sha512_absorb
    call    sha512_finish
    int256_load_place MULTIPLIER, ed25519_r
    ed25519_scalar_product DIGEST_LOW, DIGEST_HIGH, MULTIPLIER, accumulate=1
    ed25519_times_r DIGEST_LOW, DIGEST_LOW
    ret
end_routine ed25519_hash_message

.endif
