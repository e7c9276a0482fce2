; void ed25519_sign_fast(uint8_t sig[64], const uint8_t key[64], const uint8_t message[],
;                        uint16_t length);
;
; Signs a message, with SHA-512 on the chip.
; Its contract and its method are in ed25519/sign.inc.

.include "f25519/fast/mul-kernel.S"
.include "f25519/fast/sqr-kernel.S"
.include "ed25519/fast/comb-table.S"
.include "ed25519/sign.inc"

.ifndef ED25519_FAST_SIGN_S
.set ED25519_FAST_SIGN_S, 1

use_variant fast
ed25519_sign_code

.endif
