; uint8_t secp256r1_verify_small(const uint8_t p[64], const uint8_t e[32], const uint8_t sig[64]);
;
; Returns 1 if sig is an ECDSA signature of the digest e under the public key p, or else 0.
; Its contract and its method are in secp256r1/verify.inc.

.include "secp256r1/small/mul-kernel.S"
.include "secp256r1/small/sqr-kernel.S"
.include "secp256r1/small/comb-table.S"
.include "secp256r1/verify.inc"

.ifndef SECP256R1_SMALL_VERIFY_S
.set SECP256R1_SMALL_VERIFY_S, 1

use_variant small
secp256r1_verify_code

.endif
