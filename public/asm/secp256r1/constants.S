; Written by scripts/generate/constants.ts: edit that, not this.
;
; Powers of R = 2^256, and the curve's b times R, modulo p.

.include "lib/flash.inc"

.ifndef SECP256R1_CONSTANTS_S
.set SECP256R1_CONSTANTS_S, 1

flash_table secp256r1_one
    .long   0x00000001, 0x00000000, 0x00000000, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFE, 0x00000000
end_flash_table

flash_table secp256r1_r_squared
    .long   0x00000003, 0x00000000, 0xFFFFFFFF, 0xFFFFFFFB, 0xFFFFFFFE, 0xFFFFFFFF, 0xFFFFFFFD, 0x00000004
end_flash_table

flash_table secp256r1_r_cubed
    .long   0x0000000A, 0xFFFFFFFD, 0xFFFFFFF7, 0xFFFFFFED, 0xFFFFFFFC, 0x00000005, 0x00000001, 0x00000018
end_flash_table

flash_table secp256r1_b
    .long   0x29C4BDDF, 0xD89CDF62, 0x78843090, 0xACF005CD, 0xF7212ED6, 0xE5A220AB, 0x04874834, 0xDC30061D
end_flash_table

.endif
