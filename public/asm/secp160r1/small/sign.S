; uint8_t secp160r1_sign_small(uint8_t sig[42], const uint8_t d[21], const uint8_t e[21],
;                              const uint8_t k[21]);
;
; Signs the digest e with the private key d and the nonce k. Returns 1, or 0 for a bad d or k.
; Its contract and its method are in secp160r1/sign.inc.

.include "secp160r1/fast/ecdsa.inc"
.include "secp160r1/small/gmul.S"
.include "secp160r1/sign.inc"

.ifndef SECP160R1_SMALL_SIGN_S
.set SECP160R1_SMALL_SIGN_S, 1

secp160r1_sign_routine secp160r1_sign_small, secp160r1_gmul_small

.endif
