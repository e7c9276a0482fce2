; void ed25519_keygen(uint8_t key[64], const uint8_t seed[32]);
;
; key = the seed, and then its public key, as in section 5.1.5 of RFC 8032.
; Aliasing: the seed may be the first half of key.
; Timing:   constant. Which table entries are read depends on the seed.
;
; The lower half of the seed's SHA-512, clamped, is the secret scalar a. The public key is a B.

.include "ed25519/comb.inc"
.include "ed25519/encode.inc"
.include "ed25519/hashing.S"

.ifndef ED25519_KEYGEN_INC
.set ED25519_KEYGEN_INC, 1

.macro ed25519_keygen_code
    provide ed25519_fetch_comb, ed25519_encode
    ed25519_hash_places calls=0
in_public_variant routine, ed25519_keygen
    ed25519_open_workspace NEXT_PLACE
    call    ed25519_expand_seed
    int256_copy_place BITS, DIGEST_LOW
    ed25519_comb
    in_variant call, ed25519_encode
    int256_take POINT_X, SECOND_AT
    int256_give FIRST_AT, 0, POINT_X
    call    int256_copy                 ; POINT_Y comes next
    close_workspace y_is_sp=1
    ret
in_public_variant end_routine, ed25519_keygen
.endm

.endif
