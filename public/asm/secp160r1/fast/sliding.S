; The variable-time walk over a scalar, by sliding signed windows. It works in the workspace.
;
; As k = 2 k - k, k is also the number whose digit i is bit i - 1 less bit i. Those digits are 0
; inside every run of equal bits, and the rest alternate in sign. From the top down, each digit that
; is not 0 opens a window of five, worth 8 to 16 either way; its factors of 2 go into its position,
; which leaves an odd digit from -15 to 15. This is the "mutual opposite form" of Okeya and others.
; Like the width-5 NAF it averages one addition in six bits, but its first window is always full,
; which saves a doubling or so.

.include "secp160r1/fast/double.S"
.include "secp160r1/fast/double-add.S"
.include "secp160r1/fast/moduli.inc"
.include "secp160r1/fast/multiples.S"

.ifndef SECP160R1_SLIDING_S
.set SECP160R1_SLIDING_S, 1

.set SECP160R1_LAST_SLIDING_MULTIPLE, 7 ; 15 P

; Fills DIGITS from the scalar at SCALAR_AT, which is below n. May change every register.

secp160r1_workspace calls=1
.set WINDOW_DIGITS, 5
.set BITS_BELOW, 16                     ; the scalar streams up through these two
.set BITS, 17
.set BITS_LEFT, 18                      ; in BITS_BELOW
.set BYTES_LEFT, 19
.set COVERED, 20                        ; positions still within the latest window
.set DIGIT, 21

subroutine secp160r1_sliding_digits
    clr     ZERO
    find_place ZL, DIGITS
    ldi     BYTES_LEFT, MODULUS_BYTES
.Lsliding_clear:
    .rept   8
    st      Z+, ZERO
    .endr
    dec     BYTES_LEFT
    brne    .Lsliding_clear

    recall  XL, SCALAR_AT, 2
    adiw    XL, MODULUS_BYTES
    ld      BITS, -X
    ldi     BYTES_LEFT, MODULUS_BYTES-1
    clr     COVERED
.Lsliding_byte:
    ld      BITS_BELOW, -X
.Lsliding_bits:
    ldi     BITS_LEFT, 8
.Lsliding_bit:
    sbiw    ZL, 1                       ; the digit for the top bit of BITS
    dec     COVERED
    brpl    .Lsliding_next
    clr     COVERED
    mov     DIGIT, BITS
    lsl     DIGIT
    brvc    .Lsliding_next              ; the top two bits are equal

    mov     DIGIT, BITS                 ; the window is five bits, signed, plus the sixth
    asr     DIGIT
    asr     DIGIT
    asr     DIGIT
    adc     DIGIT, ZERO
    movw    YL, ZL
    sbiw    YL, WINDOW_DIGITS-1
.Lsliding_strip:
    sbrc    DIGIT, 0
    rjmp    .Lsliding_odd
    asr     DIGIT
    adiw    YL, 1
    rjmp    .Lsliding_strip
.Lsliding_odd:
    st      Y, DIGIT                    ; never below digit 0, as only zeros follow the scalar
    ldi     COVERED, WINDOW_DIGITS-1

.Lsliding_next:
    lsl     BITS_BELOW
    rol     BITS
    dec     BITS_LEFT
    brne    .Lsliding_bit
    dec     BYTES_LEFT
    breq    .Lsliding_bits              ; the last byte is in BITS, and BITS_BELOW is 0
    brpl    .Lsliding_byte
    ret
end_routine secp160r1_sliding_digits

; For the owner of the workspace: (X1, Y1, Z1) = P times the digits of the scalar at SCALAR_AT,
; from the top down to position `lowest`, which counts as the units. P is at ARG3.
;
; secp160r1_double_add is safe here. If a digit d lies s places below the top of its window, then
; |d| <= 2^s, while the earlier windows have made the running sum m P with m >= 8 * 2^s. And 2 m + d
; is at most n, so m + |d| is below n. If P is all zeros, so is the table, and Z becomes 0 or the
; sum stays (0, 0, 1): either way the affine result is all zeros.
.macro secp160r1_sliding_walk lowest:req
    .set    POSITION, 16
    ldi     ARG1, SECP160R1_LAST_SLIDING_MULTIPLE
    call    secp160r1_odd_multiples
    call    secp160r1_sliding_digits

    set_element Z1, 0                   ; infinity, if there is no digit
    ldi     POSITION, SECP160R1_MOST_DIGITS
    find_place ZL, DIGITS+SECP160R1_MOST_DIGITS
.Lleading_zero\@:
    cpi     POSITION, \lowest
    breq    .Lwalked\@
    dec     POSITION
    ld      ARG1, -Z
    tst     ARG1
    breq    .Lleading_zero\@
    find_place YL
    std     Y+STEP, POSITION
    call    secp160r1_fetch_multiple
    secp160r1_start_sum
    rjmp    .Lnext_digit\@

.Lzero_digit\@:
    call    secp160r1_double
.Lnext_digit\@:
    count_down POSITION, STEP
    cpi     POSITION, lo8(\lowest-1)
    breq    .Lwalked\@
    find_item ZL, DIGITS, 1, POSITION
    ld      ARG1, Z
    tst     ARG1
    breq    .Lzero_digit\@
    call    secp160r1_fetch_multiple
    call    secp160r1_double_add
    rjmp    .Lnext_digit\@
.Lwalked\@:
.endm

.endif
