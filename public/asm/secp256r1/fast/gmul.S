; void secp256r1_gmul_fast(uint8_t q[64], const uint8_t k[32]);
;
; q = k * G, in constant time.
; Its contract and its method are in secp256r1/gmul.inc.

.include "secp256r1/fast/mul-kernel.S"
.include "secp256r1/fast/sqr-kernel.S"
.include "secp256r1/fast/comb-table.S"
.include "secp256r1/gmul.inc"

.ifndef SECP256R1_FAST_GMUL_S
.set SECP256R1_FAST_GMUL_S, 1

use_variant fast
secp256r1_gmul_code

.endif
