; void secp256r1_gmul_small(uint8_t q[64], const uint8_t k[32]);
;
; q = k * G, in constant time.
; Its contract and its method are in secp256r1/gmul.inc.

.include "secp256r1/small/mul-kernel.S"
.include "secp256r1/small/sqr-kernel.S"
.include "secp256r1/small/comb-table.S"
.include "secp256r1/gmul.inc"

.ifndef SECP256R1_SMALL_GMUL_S
.set SECP256R1_SMALL_GMUL_S, 1

use_variant small
secp256r1_gmul_code

.endif
