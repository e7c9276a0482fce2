; Written by scripts/generate/constants.ts: edit that, not this.
;
; Powers of R = 2^256, modulo L.

.include "lib/flash.inc"

.ifndef ED25519_SCALAR_CONSTANTS_S
.set ED25519_SCALAR_CONSTANTS_S, 1

flash_table ed25519_r
    .long   0x8D98951D, 0xD6EC3174, 0x737DCF70, 0xC6EF5BF4, 0xFFFFFFFE, 0xFFFFFFFF, 0xFFFFFFFF, 0x0FFFFFFF
end_flash_table

flash_table ed25519_r_squared
    .long   0x449C0F01, 0xA40611E3, 0x68859347, 0xD00E1BA7, 0x17F5BE65, 0xCEEC73D2, 0x7C309A3D, 0x0399411B
end_flash_table

.endif
