; void int8_mul_plain(uint8_t r[2], const uint8_t a[1], const uint8_t b[1]);
;
; r = a * b, for one byte times one byte.
; Aliasing: any.
; Timing:   constant.
;
; The smallest multiplier there is. The chip calculates only in registers, so the bytes are loaded
; from memory first, and the result is stored there afterwards.

.include "lib/abi.inc"

.ifndef INT8_MUL_PLAIN_S
.set INT8_MUL_PLAIN_S, 1

.set A0, 18
.set B0, 19

routine int8_mul_plain
    movw    ZL, ARG2                    ; Z points at a
    ld      A0, Z
    movw    ZL, ARG3                    ; Z points at b
    ld      B0, Z
    mul     A0, B0                      ; the product has two bytes, and always goes to r1:r0
    movw    ZL, ARG1                    ; Z points at r
    st      Z+, PRODUCT_LOW
    st      Z, PRODUCT_HIGH
    clr     ZERO                        ; the caller expects 0 in r1
    ret
end_routine int8_mul_plain

.endif
