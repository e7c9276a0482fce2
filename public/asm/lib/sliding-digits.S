; digits_sliding: the next digit of a public scalar, by signed windows of DIGIT_WIDTH bits.
;
; Call it for each position, from the scalar's sign bit down to 0. It keeps two bytes at Y between
; calls, which must start as 0. If the digit there is not 0, it sets the carry flag, DIGIT_NEGATE
; and DIGIT_ENTRY: the digit is odd, and its size is 2 DIGIT_ENTRY + 1, below 2^(DIGIT_WIDTH - 1).
; Otherwise its contract is that of digits.S.
; Timing: variable.
;
; As k = 2 k - k, k is also the number whose digit i is bit i - 1 less bit i. Each such digit that
; is not 0 opens a window, and the window's factors of 2 go into its position. This is the "mutual
; opposite form" of Okeya and others. One position in DIGIT_WIDTH + 1 has a digit, on average.

.include "lib/digits.S"

.ifndef LIB_SLIDING_DIGITS_S
.set LIB_SLIDING_DIGITS_S, 1

.set WINDOW_VALUE, DIGIT_ENTRY
.set COVERED, DIGIT_SPACING             ; the window's positions that are still to come

subroutine digits_sliding
    ld      COVERED, Y
    ldd     WINDOW_VALUE, Y+1
    tst     COVERED
    brne    .Lwindow_within

    call    digits_bit
    sbc     WINDOW_VALUE, WINDOW_VALUE  ; the top bit counts as negative
    mov     COVERED, DIGIT_WIDTH
.Lwindow_gather:
    subi    DIGIT_POSITION, 1
    sbci    DIGIT_POSITION+1, 0
    call    digits_bit
    dec     DIGIT_WIDTH
    breq    .Lwindow_round
    rol     WINDOW_VALUE
    breq    .Lwindow_none              ; the top two bits are both 0
    cpi     WINDOW_VALUE, -1
    breq    .Lwindow_none              ; or both 1
    rjmp    .Lwindow_gather
.Lwindow_round:
    brcc    .Lwindow_keep              ; the bit below the window
    inc     WINDOW_VALUE
.Lwindow_keep:
    std     Y+1, WINDOW_VALUE

.Lwindow_within:                       ; the digit is due where the value has its lowest one
    dec     COVERED
    st      Y, COVERED
.Lwindow_strip:
    asr     WINDOW_VALUE
    dec     COVERED
    brmi    .Lwindow_here
    brcc    .Lwindow_strip
.Lwindow_none:
    clc
    ret
.Lwindow_here:
    brcc    .Lwindow_none
    mov     DIGIT_NEGATE, WINDOW_VALUE
    lsl     DIGIT_NEGATE
    sbc     DIGIT_NEGATE, DIGIT_NEGATE
    eor     DIGIT_ENTRY, DIGIT_NEGATE
    sec
    ret
end_routine digits_sliding

.endif
