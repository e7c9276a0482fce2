; glv_half: r = a / 2 mod p, called as the looped library's routines are: r in r25:r24, a in
; r23:r22, u in r19:r18, and the length in 32-bit words in r16.
;
; Both are below 2^bits, but perhaps not below p.
; Aliasing: r may be a.
; Timing:   variable. It shows whether a is odd.
;
; A shift right. For an odd a, (p + 1) / 2 = u 2^(bits - 17) + 1 makes up for the lost bit. The sum
; is (a + p) / 2, so it fits.

.include "lib/abi.inc"

.ifndef GLV_HALF_S
.set GLV_HALF_S, 1

.set WORDS, 16
.set U, 18
.set LEFT, 20
.set BELOW_U, 21

subroutine glv_half
    ldi     LEFT, 4
    mul     LEFT, WORDS
    movw    XL, ARG2
    add     XL, PRODUCT_LOW
    adc     XH, PRODUCT_HIGH
    movw    ZL, ARG1
    add     ZL, PRODUCT_LOW
    adc     ZH, PRODUCT_HIGH            ; no address carries, so the top bit will be 0
    movw    ARG2, ZL                    ; just above r
    clr     ZERO
    mov     LEFT, WORDS
.Lglv_half_word:
    .rept   4
    ld      TEMP, -X
    ror     TEMP
    st      -Z, TEMP
    .endr
    dec     LEFT
    brne    .Lglv_half_word
    brcc    .Lglv_half_done

.Lglv_half_increment:                   ; the top bit is 0, so this ends within r
    ld      TEMP, Z
    inc     TEMP
    st      Z+, TEMP
    breq    .Lglv_half_increment

    clr     BELOW_U
    lsr     U+1
    ror     U
    ror     BELOW_U
    movw    ZL, ARG2
    sbiw    ZL, 3                       ; which leaves the carry clear
    .irp    part, BELOW_U, U, U+1
    ld      TEMP, Z
    adc     TEMP, \part
    st      Z+, TEMP
    .endr
.Lglv_half_done:
    ret
end_routine glv_half

.endif
