; void ed8191_recode_naf(uint8_t digits[42], const uint8_t k[21]);
;
; The width-4 non-adjacent form of k: 168 digits, lowest first, each 0 or odd from -7 to 7. k must
; be below 2^167, as n is, or it may need one more.
;
; Aliasing: none.
; Timing:   variable.
;
; Where what is left of k is odd, the digit is the one that leaves a multiple of 16. So of four
; digits in a row at most one is nonzero, and a byte holds four: that digit, signed, in its upper
; six bits, and which of the four it is in the lower two.

.include "ed8191/curve/walk.inc"

.ifndef ED8191_NAF_S
.set ED8191_NAF_S, 1

.set ED8191_NAF_DIGITS, 4 * ED8191_DIGIT_BYTES

.set WINDOW, 18                         ; the next four bits of k plus a carry: at most 16
.set WAITING, 19                        ; the rest of the latest byte
.set BITS_LEFT, 20
.set BYTES_LEFT, 21
.set POSITION, 22
.set DIGIT, 23
.set PACKED, 24
.set PLACE, 25

subroutine ed8191_recode_naf
    movw    ZL, ARG1
    movw    XL, ARG2
    ld      WAITING, X+
    mov     WINDOW, WAITING
    andi    WINDOW, 7
    .rept   3
    lsr     WAITING
    .endr
    ldi     BITS_LEFT, 5
    ldi     BYTES_LEFT, ED8191_SCALAR_BYTES - 1
    clr     POSITION
.Lnaf4_byte:
    clr     PACKED
    clr     PLACE

.Lnaf4_digit:
    sbrc    WAITING, 0
    subi    WINDOW, -8
    lsr     WAITING
    dec     BITS_LEFT
    brne    1f
    ldi     BITS_LEFT, 8
    dec     BYTES_LEFT
    brmi    1f                          ; above k there are only zeros
    ld      WAITING, X+

1:  sbrs    WINDOW, 0
    rjmp    2f
    mov     DIGIT, WINDOW
    sbrc    DIGIT, 3
    subi    DIGIT, 16
    sub     WINDOW, DIGIT
    mov     PACKED, DIGIT
    lsl     PACKED
    lsl     PACKED
    or      PACKED, PLACE

2:  lsr     WINDOW
    inc     POSITION
    inc     PLACE
    cpi     PLACE, 4
    brne    .Lnaf4_digit
    st      Z+, PACKED
    cpi     POSITION, ED8191_NAF_DIGITS
    brne    .Lnaf4_byte
    ret
end_routine ed8191_recode_naf

; ARG1 = the digit at POSITION, which is lost.
.macro ed8191_read_naf
    mov     ARG1, POSITION
    lsr     ARG1
    lsr     ARG1
    ed8191_find_digits ARG1
    ld      ARG1, Z
    eor     POSITION, ARG1
    asr     ARG1
    asr     ARG1
    andi    POSITION, 3
    breq    .Lin_place\@
    clr     ARG1
.Lin_place\@:
.endm

.endif
