; uint8_t secp256r1_sign_small(uint8_t sig[64], const uint8_t d[32], const uint8_t e[32],
;                              const uint8_t k[32]);
;
; Signs the digest e with the private key d and the nonce k. Returns 1, or 0 for a bad d or k.
; Its contract and its method are in secp256r1/sign.inc.

.include "secp256r1/small/mul-kernel.S"
.include "secp256r1/small/sqr-kernel.S"
.include "secp256r1/small/comb-table.S"
.include "secp256r1/sign.inc"

.ifndef SECP256R1_SMALL_SIGN_S
.set SECP256R1_SMALL_SIGN_S, 1

use_variant small
secp256r1_sign_code

.endif
