; void ed25519_sign_small(uint8_t sig[64], const uint8_t key[64], const uint8_t message[],
;                         uint16_t length);
;
; Signs a message, with SHA-512 on the chip.
; Its contract and its method are in ed25519/sign.inc.

.include "f25519/small/mul-kernel.S"
.include "f25519/small/sqr-kernel.S"
.include "ed25519/small/comb-table.S"
.include "ed25519/sign.inc"

.ifndef ED25519_SMALL_SIGN_S
.set ED25519_SMALL_SIGN_S, 1

use_variant small
ed25519_sign_code

.endif
