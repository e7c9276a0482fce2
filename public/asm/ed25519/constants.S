; Written by scripts/generate/constants.ts: edit that, not this.
;
; The curve's d, the square root of -1, and 1/2, modulo p.

.include "lib/flash.inc"

.ifndef ED25519_CONSTANTS_S
.set ED25519_CONSTANTS_S, 1

flash_table ed25519_d
    .long   0x135978A3, 0x75EB4DCA, 0x4141D8AB, 0x00700A4D, 0x7779E898, 0x8CC74079, 0x2B6FFE73, 0x52036CEE
end_flash_table

flash_table ed25519_root_of_minus_one
    .long   0x4A0EA0B0, 0xC4EE1B27, 0xAD2FE478, 0x2F431806, 0x3DFBD7A7, 0x2B4D0099, 0x4FC1DF0B, 0x2B832480
end_flash_table

flash_table ed25519_half
    .long   0xFFFFFFF7, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0x3FFFFFFF
end_flash_table

.endif
