; digits_pattern: a digit of a secret scalar that is never 0. Its contract is that of digits.S.
;
; Reads DIGIT_WIDTH bits, DIGIT_SPACING apart, from the position down. Each stands for +1 or -1. A
; pattern and its opposite give opposite points, so a table holds only those that begin with +1.
; The first bit therefore gives DIGIT_NEGATE, and the others are shifted into DIGIT_ENTRY.
; With a spacing of 1 and an entry that starts as 0, the digit's size is 2 DIGIT_ENTRY + 1.
; Timing: the same for all bits.

.include "lib/digits.S"

.ifndef LIB_DIGIT_PATTERNS_S
.set LIB_DIGIT_PATTERNS_S, 1

subroutine digits_pattern
    call    digits_bit
    sbc     DIGIT_NEGATE, DIGIT_NEGATE
    com     DIGIT_NEGATE
    dec     DIGIT_WIDTH
.Ldigits_tooth:
    sub     DIGIT_POSITION, DIGIT_SPACING
    sbci    DIGIT_POSITION+1, 0
    call    digits_bit
    rol     DIGIT_SCRATCH
    eor     DIGIT_SCRATCH, DIGIT_NEGATE
    lsr     DIGIT_SCRATCH
    rol     DIGIT_ENTRY
    rol     DIGIT_ENTRY+1
    dec     DIGIT_WIDTH
    brne    .Ldigits_tooth
    ret
end_routine digits_pattern

.endif
