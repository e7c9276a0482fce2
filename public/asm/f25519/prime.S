; Written by scripts/generate/constants.ts: edit that, not this.
;
; p = 2^255 - 19.

.include "lib/flash.inc"

.ifndef F25519_PRIME_S
.set F25519_PRIME_S, 1

flash_table f25519_prime
    .long   0xFFFFFFED, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0x7FFFFFFF
end_flash_table

; Gives it to montgomery_division (lib/montgomery.inc), for a result of 32 bytes.
.macro f25519_prime_digits action:req
    \action 32, 0, 32, -19, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 128
.endm

.endif
