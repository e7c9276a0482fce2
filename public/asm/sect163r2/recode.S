; void sect163r2_recode_naf(int8_t digits[163], const uint8_t k[21]);
;
; The non-adjacent form of k, lowest digit first: each is 1, 0 or -1, and no two neighbours are both
; nonzero. k must be below n, or it may need a 164th digit.
;
; Aliasing: none.
; Timing:   constant.
;
; Where what is left of k is odd, the digit is the one that leaves a multiple of 4: 1 if the next
; bit is 0, and -1 if it is 1. Taking away -1 carries upwards, so k itself need never be changed.

.include "sect163r2/statements.inc"

.ifndef SECT163R2_RECODE_S
.set SECT163R2_RECODE_S, 1

.set DIGIT, 18
.set COLUMN, 19                         ; the present bit plus the carry: 0, 1 or 2
.set HIGHER_BITS, 20
.set BITS_HELD, 21
.set DIGITS_LEFT, 22

subroutine sect163r2_recode_naf
    movw    ZL, ARG1
    movw    XL, ARG2
    ld      HIGHER_BITS, X+
    clr     COLUMN
    lsr     HIGHER_BITS
    rol     COLUMN
    ldi     BITS_HELD, 7
    ldi     DIGITS_LEFT, B163_BITS
.Lrecode_naf_next:
    mov     DIGIT, COLUMN
    andi    DIGIT, 1
    sbrc    HIGHER_BITS, 0
    neg     DIGIT
    st      Z+, DIGIT

    sub     COLUMN, DIGIT
    lsr     COLUMN                      ; the carry into the next column
    lsr     HIGHER_BITS
    adc     COLUMN, ZERO
    dec     BITS_HELD
    brne    .Lrecode_naf_held
    ld      HIGHER_BITS, X+
    ldi     BITS_HELD, 8
.Lrecode_naf_held:
    dec     DIGITS_LEFT
    brne    .Lrecode_naf_next
    ret
end_routine sect163r2_recode_naf

.endif
