; void sect163k1_recode(uint8_t digits[44], const uint8_t remainder[22])
;
; Writes r0 - r1 tau, from reduce-scalar.S, as a sum of powers of tau with few nonzero digits.
; Aliasing: none.
; Timing:   depends on the digits.
;
; Modulo tau^5 an element is just an integer modulo 32, and tau is 6. So, as in a NAF of width 5,
; an odd remainder can give up an odd digit and leave a multiple of tau^5. Each digit stands for a
; small element that is congruent to it, and whose point is cheap to make:
;
;     digits      1   3, 5         7, 9          11, 13       15, 17
;     elements    1   tau^2 -+ 1   -tau^3 -+ 1   2 tau -+ 1   tau^4 -+ 1
;
; 17 comes almost free with 15, and one of the two always leaves a multiple of tau^6. One digit in
; 6.1 is nonzero. No element above exceeds 5 in absolute value, so the remainder shrinks until it
; is a digit itself, at position 170 or below.
;
; Of four digits in a row at most one is nonzero, so a byte holds four: that digit, signed, in its
; upper six bits, and which of the four it is in the lower two.

.include "lib/abi.inc"
.include "lib/chains.inc"
.include "sect163k1/reduce-scalar.S"

.ifndef SECT163K1_RECODE_S
.set SECT163K1_RECODE_S, 1

.set SECT163K1_DIGITS, 176
.set SECT163K1_DIGIT_BYTES, SECT163K1_DIGITS / 4
.set SECT163K1_TAU_MOD_64, 38           ; the even root of t^2 - t + 2

.set PART0, 2                           ; r0, in r2 to r12
.set PART1, 13                          ; r1, in r13 to r23
.set DIGIT, 24
.set SIGN, 25                           ; 0 or -1
.set POSITION, 26
.set PACKED, 27
.set DIGIT0, 28                         ; the digit stands for DIGIT0 - DIGIT1 tau
.set DIGIT1, 29

; value = -value, if SIGN says so.
.macro tau_apply_sign value:req
    eor     \value, SIGN
    sub     \value, SIGN
.endm

; If DIGIT is above `most`, takes its negative modulo `modulus` instead, and turns SIGN over.
.macro tau_reflect most:req, modulus:req
    cpi     DIGIT, \most + 1
    brlo    .Lsmall\@
    subi    DIGIT, \modulus
    neg     DIGIT
    com     SIGN
.Lsmall\@:
.endm

; Goes to `found` if DIGIT is `digit`, which stands for part0 - part1 tau.
.macro tau_digit digit:req, part0:req, part1:req, found:req
    ldi     DIGIT0, lo8(\part0)
    ldi     DIGIT1, lo8(\part1)
    cpi     DIGIT, \digit
    breq    \found
.endm

; part -= a signed byte, which is lost.
.macro tau_subtract part:req, byte:req
    mov     TEMP, \byte
    lsl     \byte
    sbc     \byte, \byte
    sub     \part, TEMP
    continue_chain sbc, \part+1, SECT163K1_HALF_BYTES-1, \byte
.endm

subroutine sect163k1_recode
    push_saved
    push_pairs YL
    movw    YL, ARG2
    movw    ZL, ARG1
    load_bytes PART0, 2*SECT163K1_HALF_BYTES, Y
    clr     POSITION
    clr     PACKED

.Lrecode_next:
    sbrs    PART0, 0
    rjmp    .Lrecode_divide

    ldi     DIGIT, SECT163K1_TAU_MOD_64
    mul     DIGIT, PART1
    mov     DIGIT, PART0
    sub     DIGIT, PRODUCT_LOW
    andi    DIGIT, 63                   ; the remainder modulo tau^6
    clr     SIGN
    tau_reflect 31, 64
    tau_reflect 17, 32

    tau_digit 3, -3, -1, 2f             ; tau^2 = tau - 2
    tau_digit 5, -1, -1, 2f
    tau_digit 7, 1, -1, 2f              ; -tau^3 = tau + 2
    tau_digit 9, 3, -1, 2f
    tau_digit 11, -1, -2, 2f
    tau_digit 13, 1, -2, 2f
    tau_digit 15, 1, 3, 2f              ; tau^4 = 2 - 3 tau
    tau_digit 17, 3, 3, 2f
    ldi     DIGIT0, 1
    ldi     DIGIT1, 0
2:  tau_apply_sign DIGIT
    tau_apply_sign DIGIT0
    tau_apply_sign DIGIT1
    tau_subtract PART0, DIGIT0
    tau_subtract PART1, DIGIT1

    mov     PACKED, POSITION
    andi    PACKED, 3
    lsl     DIGIT
    lsl     DIGIT
    or      PACKED, DIGIT

    ; r0 is even, and 2 / tau = 1 - tau. So (r0, r1) becomes (r0/2 - r1, r0/2).
.Lrecode_divide:
    asr     PART0+SECT163K1_HALF_BYTES-1
    .set    .Lcolumn, SECT163K1_HALF_BYTES - 1
    .rept   SECT163K1_HALF_BYTES - 1
    .set    .Lcolumn, .Lcolumn - 1
    ror     PART0+.Lcolumn
    .endr
    .rept   SECT163K1_HALF_BYTES        ; the bit shifted out was 0, so nothing is borrowed at first
    mov     TEMP, PART0+.Lcolumn
    sbc     PART0+.Lcolumn, PART1+.Lcolumn
    mov     PART1+.Lcolumn, TEMP
    .set    .Lcolumn, .Lcolumn + 1
    .endr

    inc     POSITION
    mov     DIGIT, POSITION
    andi    DIGIT, 3
    brne    3f
    st      Z+, PACKED
    clr     PACKED
    cpi     POSITION, SECT163K1_DIGITS
    breq    4f
3:  rjmp    .Lrecode_next

4:  clr     ZERO
    pop_pairs YL
    pop_saved
    ret
end_routine sect163k1_recode

.endif
