; void ed25519_keygen_fast(uint8_t key[64], const uint8_t seed[32]);
;
; key = the seed, and then its public key.
; Its contract and its method are in ed25519/keygen.inc.

.include "f25519/fast/mul-kernel.S"
.include "f25519/fast/sqr-kernel.S"
.include "ed25519/fast/comb-table.S"
.include "ed25519/keygen.inc"

.ifndef ED25519_FAST_KEYGEN_S
.set ED25519_FAST_KEYGEN_S, 1

use_variant fast
ed25519_keygen_code

.endif
