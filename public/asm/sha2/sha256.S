; SHA-256: sha256_begin, sha256_absorb and sha256_finish. Their contracts are in stream.inc.

.include "sha2/sha256-constants.S"
.include "sha2/stream.inc"

.ifndef SHA2_SHA256_S
.set SHA2_SHA256_S, 1

.set SHA2_WORD, 4
.set SHA256_CONTEXT_BYTES, SHA2_DIGEST + 24 * SHA2_WORD

; The rotations of each function, with a negative amount for a shift.

.macro sha256_big_sigma0 action:req
    \action 22, 13, 2
.endm

.macro sha256_big_sigma1 action:req
    \action 25, 11, 6
.endm

.macro sha256_small_sigma0 action:req
    \action 7, 18, -3
.endm

.macro sha256_small_sigma1 action:req
    \action 17, -10, 19
.endm

sha2_routines sha256, rounds=64

.endif
