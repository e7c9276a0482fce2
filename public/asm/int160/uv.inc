; The inner step of operand scanning, as textbooks give it:
;
;     (U, V) = a[i] * b[j] + U + c[i + j]        c[i + j] = V
;
; The sum is at most FE01 + FF + FF = FFFF, so it always fits in two bytes, and no carry bit is left
; over. But the AVR adds only bytes: each of the two additions needs an adc for its upper half, and
; U must be moved out of the next mul's way.
;
; The routine names B_BYTE, MUL_ZERO, which holds 0, and ROW_CARRY, which is U.

.include "lib/abi.inc"

.ifndef INT160_UV_INC
.set INT160_UV_INC, 1

; Adds factor * B_BYTE and U to the byte `low` of the sum, and leaves the new U.
; A row's first product has no U to take. Its last puts U in the byte `high`, which must be zero.
.macro uv_product factor:req, low:req, high:req, place=middle
    mul     \factor, B_BYTE
    .ifnc   \place, first
    add     PRODUCT_LOW, ROW_CARRY
    adc     PRODUCT_HIGH, MUL_ZERO      ; at most FE01 + FF = FF00
    .endif
    add     \low, PRODUCT_LOW
    .ifnc   \place, last
    adc     PRODUCT_HIGH, MUL_ZERO      ; at most FF00 + FF = FFFF
    mov     ROW_CARRY, PRODUCT_HIGH
    .else
    adc     \high, PRODUCT_HIGH
    .endif
.endm

.endif
