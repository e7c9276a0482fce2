; void x25519_gmul_small(uint8_t q[32], const uint8_t d[32]);
;
; q = X25519(d, 9), by a comb on the Edwards form of the curve.
; Its contract and its method are in x25519/gmul.inc.

.include "f25519/small/mul-kernel.S"
.include "f25519/small/sqr-kernel.S"
.include "ed25519/small/comb-table.S"
.include "x25519/gmul.inc"

.ifndef X25519_SMALL_GMUL_S
.set X25519_SMALL_GMUL_S, 1

use_variant small
x25519_gmul_code

.endif
