; uint8_t x25519_ecdh_fast(uint8_t s[32], const uint8_t d[32], const uint8_t p[32]);
;
; s = X25519(d, p), by Montgomery's ladder.
; Its contract and its method are in x25519/ecdh.inc.

.include "f25519/fast/mul-kernel.S"
.include "f25519/fast/sqr-kernel.S"
.include "x25519/ecdh.inc"

.ifndef X25519_FAST_ECDH_S
.set X25519_FAST_ECDH_S, 1

use_variant fast
x25519_ecdh_code

.endif
