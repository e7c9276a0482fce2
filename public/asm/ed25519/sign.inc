; void ed25519_sign(uint8_t sig[64], const uint8_t key[64], const uint8_t message[],
;                   uint16_t length);
;
; Signs the message M as in section 5.1.6 of RFC 8032. With H for SHA-512, sig is R and then S:
;
;     r = H(the nonces' key, M) mod L,    R = r B,    S = r + H(R, A, M) a mod L.
;
; The key is what keygen gave: a seed, and its public key A. That is not checked, and one message
; signed with two different A gives a away. So does a message that changes during the call.
; Aliasing: sig may overlap the other arguments, as it is written last.
; Timing:   depends on the length alone. Which table entries are read depends on r.

.include "ed25519/comb.inc"
.include "ed25519/encode.inc"
.include "ed25519/hashing.S"

.ifndef ED25519_SIGN_INC
.set ED25519_SIGN_INC, 1

; Appends the 32 bytes of a place, with Y at the context.
.macro ed25519_absorb_place place:req
    find_place XL, \place
    set_pair ARG1, F25519_BYTES
    call    sha512_absorb
.endm

.macro ed25519_sign_code
    provide ed25519_fetch_comb, ed25519_encode
    ed25519_hash_places calls=0
    places  F25519_BYTES, SECRET, NONCE
in_public_variant routine, ed25519_sign
    ed25519_open_workspace NEXT_PLACE, arguments=4
    call    ed25519_expand_seed
    int256_copy_place SECRET, DIGEST_LOW
    call    int256_copy                 ; NONCE holds the nonces' key, for now

    ed25519_begin_hash
    ed25519_absorb_place NONCE
    call    ed25519_hash_message
    int256_copy_place NONCE, DIGEST_LOW
    int256_copy_place BITS, NONCE
    ed25519_comb
    in_variant call, ed25519_encode
    int256_copy_place BITS, POINT_Y     ; R, out of the context's way

    ed25519_begin_hash
    ed25519_absorb_place BITS
    ed25519_absorb SECOND_AT, F25519_BYTES
    call    ed25519_hash_message
    ed25519_scalar_product NONCE, SECRET, DIGEST_LOW, accumulate=1
    ed25519_times_r NONCE, NONCE

    int256_give FIRST_AT, 0, BITS
    int256_give FIRST_AT, F25519_BYTES, NONCE
    close_workspace y_is_sp=1
    ret
in_public_variant end_routine, ed25519_sign
.endm

.endif
