; Written by scripts/generate/constants.ts: edit that, not this.
;
; Powers of R = 2^256, modulo n.

.include "lib/flash.inc"

.ifndef SECP256R1_SCALAR_CONSTANTS_S
.set SECP256R1_SCALAR_CONSTANTS_S, 1

flash_table secp256r1_r_squared_mod_n
    .long   0xBE79EEA2, 0x83244C95, 0x49BD6FA6, 0x4699799C, 0x2B6BEC59, 0x2845B239, 0xF3D95620, 0x66E12D94
end_flash_table

flash_table secp256r1_r_cubed_mod_n
    .long   0x0B65A624, 0xAC8EBEC9, 0x0C0555C9, 0x111F28AE, 0x6BA5E93F, 0x2543B924, 0x6407BE65, 0x503A54E7
end_flash_table

.endif
