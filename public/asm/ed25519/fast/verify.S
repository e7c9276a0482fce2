; uint8_t ed25519_verify_fast(const uint8_t sig[64], const uint8_t p[32],
;                             const uint8_t message[], uint16_t length);
;
; Returns 1 if sig is a signature of the message under the public key p, or else 0.
; Its contract and its method are in ed25519/verify.inc.

.include "f25519/fast/mul-kernel.S"
.include "f25519/fast/sqr-kernel.S"
.include "ed25519/fast/comb-table.S"
.include "ed25519/verify.inc"

.ifndef ED25519_FAST_VERIFY_S
.set ED25519_FAST_VERIFY_S, 1

use_variant fast
ed25519_verify_code

.endif
