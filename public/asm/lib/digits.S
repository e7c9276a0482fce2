; Reads a scalar's digits straight from its bits, so that no recoded copy takes up the stack.
;
; Each digits_ subroutine takes the bits at Z, and a position among them in DIGIT_POSITION. It may
; change r0, r18 to r25 and X.

.include "lib/abi.inc"

.ifndef LIB_DIGITS_S
.set LIB_DIGITS_S, 1

.set DIGIT_SCRATCH, 18
.set DIGIT_WIDTH, 19
.set DIGIT_SPACING, 20
.set DIGIT_NEGATE, 21                   ; all ones for a negative digit, else 0
.set DIGIT_POSITION, 22                 ; a pair, below 512
.set DIGIT_ENTRY, 24                    ; a pair: where a table has the digit's multiple

; The carry flag = that bit, or 0 at a negative position. Changes only TEMP and X.
; Timing: depends on the position alone.
subroutine digits_bit
    clc
    sbrc    DIGIT_POSITION+1, 7
    ret
    movw    XL, DIGIT_POSITION
    lsr     XH
    ror     XL
    lsr     XL
    lsr     XL
    add     XL, ZL
    adc     XH, ZH
    ld      TEMP, X
    sbrc    DIGIT_POSITION, 2
    swap    TEMP
    sbrc    DIGIT_POSITION, 1
    lsr     TEMP
    sbrc    DIGIT_POSITION, 1
    lsr     TEMP
    sbrc    DIGIT_POSITION, 0
    lsr     TEMP
    lsr     TEMP
    ret
end_routine digits_bit

.endif
