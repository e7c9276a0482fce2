; ECDSA's nonces by RFC 6979, with HMAC-SHA-256, in the workspace of a signature. Both subroutines
; take constant time, and change every register.
;
; The RFC keeps a key K and a value V. It hashes V alone, V and one more byte, or those with the
; private key and the digest. So all four lie in a row, and a length says how much to take.

.include "int256/numbers.S"
.include "sha2/sha256.S"

.ifndef ARDUINO_NONCE_S
.set ARDUINO_NONCE_S, 1

.set HMAC_BLOCK_BYTES, 64
.set NONCE_SEED_BYTES, 3 * INT256_BYTES + 1

.macro nonce_places calls:req
    begin_places FRAME, \calls
    places  2, SIG_AT, SECRET_AT, DIGEST_AT
    places  1, HASHED_BYTES
    places  INT256_BYTES, NONCE_V
    places  1, NONCE_ROUND
    places  INT256_BYTES, NONCE_SECRET, NONCE_DIGEST, NONCE_K, INNER_HASH
    places  SHA256_CONTEXT_BYTES, CONTEXT
    .set    MAC, CONTEXT + SHA2_DIGEST
.endm

; Begins a hash with a block of K, whose bytes are each flipped by the pad in r24.
nonce_places calls=2
subroutine carrylab_begin_keyed_hash
    find_place YL, CONTEXT
    call    sha256_begin
    find_place XL, NONCE_K
    ldi     ARG1+1, HMAC_BLOCK_BYTES
.Lkeyed_byte:
    clr     r18
    cpi     ARG1+1, HMAC_BLOCK_BYTES - INT256_BYTES + 1
    brlo    .Lkeyed_pad
    ld      r18, X+
.Lkeyed_pad:
    eor     r18, ARG1
    call    sha256_put
    dec     ARG1+1
    brne    .Lkeyed_byte
    ret
end_routine carrylab_begin_keyed_hash

; Ends the hash at Y with so many bytes of a place.
.macro nonce_finish_hash place:req
    find_place XL, \place
    clr     ARG1+1
    call    sha256_absorb
    call    sha256_finish
.endm

; Hashes as many bytes from V on as r24 says, with the key K. If that is V alone, the result is the
; next V, and otherwise the next K.
nonce_places calls=1
subroutine carrylab_step_nonce
    find_place YL
    std     Y+HASHED_BYTES, ARG1
    ldi     ARG1, 0x36
    rcall   carrylab_begin_keyed_hash
    find_place ZL
    ldd     ARG1, Z+HASHED_BYTES
    nonce_finish_hash NONCE_V
    int256_copy_place INNER_HASH, MAC
    ldi     ARG1, 0x5C
    rcall   carrylab_begin_keyed_hash
    ldi     ARG1, INT256_BYTES
    nonce_finish_hash INNER_HASH

    find_place XL, NONCE_V
    recall  ARG1, HASHED_BYTES
    cpi     ARG1, INT256_BYTES
    breq    .Lnonce_keep
    add_to_pair XL, NONCE_K-NONCE_V
.Lnonce_keep:
    find_place ZL, MAC
    jmp     int256_copy
end_routine carrylab_step_nonce

; V = HMAC(K, V).
.macro nonce_next_value
    ldi     ARG1, INT256_BYTES
    call    carrylab_step_nonce
.endm

; K = HMAC(K, the first `bytes` of V, `round`, the private key and the digest), and then a new V.
.macro nonce_rekey round:req, bytes:req
    ldi     ARG1, \round
    find_place YL
    std     Y+NONCE_ROUND, ARG1
    ldi     ARG1, \bytes
    call    carrylab_step_nonce
    nonce_next_value
.endm

; Sets V to 32 bytes of 01 and K to 0, and mixes in NONCE_SECRET and NONCE_DIGEST, big-endian.
.macro nonce_begin
    find_place XL, NONCE_V
    ldi     ARG1, 1
    ldi     INT256_LEFT, INT256_BYTES
.Lones\@:
    st      X+, ARG1
    dec     INT256_LEFT
    brne    .Lones\@
    int256_set_place NONCE_K, 0
    nonce_rekey 0, NONCE_SEED_BYTES
    nonce_rekey 1, NONCE_SEED_BYTES
.endm

.endif
