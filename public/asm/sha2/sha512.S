; SHA-512: sha512_begin, sha512_absorb and sha512_finish. Their contracts are in stream.inc.

.include "sha2/sha512-constants.S"
.include "sha2/stream.inc"

.ifndef SHA2_SHA512_S
.set SHA2_SHA512_S, 1

.set SHA2_WORD, 8
.set SHA512_CONTEXT_BYTES, SHA2_DIGEST + 24 * SHA2_WORD

; The rotations of each function, with a negative amount for a shift.

.macro sha512_big_sigma0 action:req
    \action 39, 34, 28
.endm

.macro sha512_big_sigma1 action:req
    \action 41, 18, 14
.endm

.macro sha512_small_sigma0 action:req
    \action 8, 1, -7
.endm

.macro sha512_small_sigma1 action:req
    \action 61, -6, 19
.endm

sha2_routines sha512, rounds=80

.endif
