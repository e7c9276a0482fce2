; uint8_t secp256r1_ecdh_small(uint8_t s[32], const uint8_t d[32], const uint8_t p[64]);
;
; s = the x of d * p. Returns 1, or 0 for a bad key.
; Its contract and its method are in secp256r1/ecdh.inc.

.include "secp256r1/small/mul-kernel.S"
.include "secp256r1/small/sqr-kernel.S"
.include "secp256r1/ecdh.inc"

.ifndef SECP256R1_SMALL_ECDH_S
.set SECP256R1_SMALL_ECDH_S, 1

use_variant small
secp256r1_ecdh_code

.endif
