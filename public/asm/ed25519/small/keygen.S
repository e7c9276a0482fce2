; void ed25519_keygen_small(uint8_t key[64], const uint8_t seed[32]);
;
; key = the seed, and then its public key.
; Its contract and its method are in ed25519/keygen.inc.

.include "f25519/small/mul-kernel.S"
.include "f25519/small/sqr-kernel.S"
.include "ed25519/small/comb-table.S"
.include "ed25519/keygen.inc"

.ifndef ED25519_SMALL_KEYGEN_S
.set ED25519_SMALL_KEYGEN_S, 1

use_variant small
ed25519_keygen_code

.endif
