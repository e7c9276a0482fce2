; Written by scripts/generate/constants.ts: edit that, not this.
;
; n, the order of the generator.

.include "lib/flash.inc"

.ifndef SECP256R1_ORDER_S
.set SECP256R1_ORDER_S, 1

flash_table secp256r1_order
    .long   0xFC632551, 0xF3B9CAC2, 0xA7179E84, 0xBCE6FAAD, 0xFFFFFFFF, 0xFFFFFFFF, 0x00000000, 0xFFFFFFFF
end_flash_table

; Gives it to montgomery_division (lib/montgomery.inc), for a result of 32 bytes.
.macro secp256r1_order_digits action:req
    \action 32, 1, 32, 81, 37, 99, 252, 194, 202, 185, 243, 132, 158, 23, 167, 173, 250, 230, -68, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, -1
.endm

.endif
