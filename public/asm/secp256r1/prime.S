; Written by scripts/generate/constants.ts: edit that, not this.
;
; p = 2^256 - 2^224 + 2^192 + 2^96 - 1.

.include "lib/flash.inc"

.ifndef SECP256R1_PRIME_S
.set SECP256R1_PRIME_S, 1

flash_table secp256r1_prime
    .long   0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0x00000000, 0x00000000, 0x00000000, 0x00000001, 0xFFFFFFFF
end_flash_table

; Gives it to montgomery_division (lib/montgomery.inc), for a result of 32 bytes.
.macro secp256r1_prime_digits action:req
    \action 32, 1, 32, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, -1
.endm

.endif
