; uint8_t secp160r1_ecdh_small(uint8_t s[20], const uint8_t d[21], const uint8_t p[40]);
;
; Key agreement needs no table in flash, so the fast routine already leaves room on an Uno. This is
; its other name, which completes the small set. Its contract is in fast/ecdh.S.

.include "secp160r1/fast/ecdh.S"

.ifndef SECP160R1_SMALL_ECDH_S
.set SECP160R1_SMALL_ECDH_S, 1

routine secp160r1_ecdh_small
    jmp     secp160r1_ecdh_fast
end_routine secp160r1_ecdh_small

.endif
