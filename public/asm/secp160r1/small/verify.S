; uint8_t secp160r1_verify_small(const uint8_t p[40], const uint8_t e[21], const uint8_t sig[42]);
;
; Returns 1 if sig is an ECDSA signature of the digest e under the public key p, or else 0.
; Its contract and its method are in secp160r1/verify.inc.

.include "secp160r1/small/double-mul.S"
.include "secp160r1/fast/ecdsa.inc"
.include "secp160r1/fast/on-curve.S"
.include "secp160r1/verify.inc"

.ifndef SECP160R1_SMALL_VERIFY_S
.set SECP160R1_SMALL_VERIFY_S, 1

secp160r1_verify_routine secp160r1_verify_small, secp160r1_double_mul_small

.endif
