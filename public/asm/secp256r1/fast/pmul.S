; void secp256r1_pmul_fast(uint8_t q[64], const uint8_t k[32], const uint8_t p[64]);
;
; q = k * p, in constant time.
; Its contract and its method are in secp256r1/pmul.inc.

.include "secp256r1/fast/mul-kernel.S"
.include "secp256r1/fast/sqr-kernel.S"
.include "secp256r1/pmul.inc"

.ifndef SECP256R1_FAST_PMUL_S
.set SECP256R1_FAST_PMUL_S, 1

use_variant fast
secp256r1_pmul_code

.endif
