; Written by scripts/generate/constants.ts: edit that, not this.
;
; L, the order of the base point.

.include "lib/flash.inc"

.ifndef ED25519_ORDER_S
.set ED25519_ORDER_S, 1

flash_table ed25519_order
    .long   0x5CF5D3ED, 0x5812631A, 0xA2F79CD6, 0x14DEF9DE, 0x00000000, 0x00000000, 0x00000000, 0x10000000
end_flash_table

; Gives it to montgomery_division (lib/montgomery.inc), for a result of 32 bytes.
.macro ed25519_order_digits action:req
    \action 32, 0, 32, 237, 211, 245, 92, 26, 99, 18, 88, 214, 156, 247, 162, 222, 249, 222, 20, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 16
.endm

.endif
