; opf_sqr(r, a, unused, u, s): r = a^2 / R mod p, the Montgomery square.
;
; Operand and result are below R, not always below p. r may be a. Constant-time.
;
; As opf_mul, but A[j] * A[i-j] and its mirror image are one product, doubled. X and Y start at a
; column's two ends and meet in its middle, where a column of odd length has a word to square.
; No registers are free for a second sum, so what the previous column left in T is halved first.
; Then all of T can be doubled.

.include "opf/fips.inc"

.ifndef OPF_SQR_S
.set OPF_SQR_S, 1

; T = 2T, and the bit that halving dropped comes back.
.macro opf_sqr_double
    chain   add, adc, LOW, LOW, 8
    rol     TOP
    .irp    byte, 0, 1, 2, 3
    lsl     CAUGHT+\byte
    .endr
    bld     LOW, 0
.endm

; Adds a column to a newly shifted T. `length` holds twice its number of word products, mirror
; images included, and is read before FACTOR changes. X and Y are equal before and after.
.macro opf_sqr_column length:req
    bst     LOW, 0
    lsr     CAUGHT
    .irp    byte, 3, 2, 1, 0
    ror     LOW+\byte
    .endr

    mov     STOP, XL
    mov     WORD, \length
    sbrc    WORD, 1
    adiw    YL, 4                       ; leaves a word between X and Y
    andi    WORD, ~3                    ; the bytes that each pointer walks
    brne    .Lpairs\@
    movw    HIGH, TOP
    movw    HIGH+2, TOP
    rjmp    .Lmiddle\@
.Lpairs\@:
    sub     XL, WORD
    sbc     XH, NIL
    add     YL, WORD
    adc     YH, NIL
    fips_begin_product 1
    rjmp    .Lbegun\@
.Lproduct\@:
    fips_begin_product
.Lbegun\@:
    fips_finish_product
    cpse    XL, STOP
    rjmp    .Lproduct\@
    cpse    XL, YL
    rjmp    .Lmiddle\@
    opf_sqr_double
    rjmp    .Ldone\@

; The middle word's square: six byte products that count twice, and four that count once.
.Lmiddle\@:
    opf_load_word WORD, X+
    fips_two_products 1, WORD, WORD+1, WORD, WORD+3
    fips_two_products 2, WORD, WORD+2, WORD+1, WORD+3
    fips_two_products 3, WORD+1, WORD+2, WORD+2, WORD+3
    opf_sqr_double
    fips_two_products 0, WORD, WORD, WORD+1, WORD+1
    fips_two_products 4, WORD+2, WORD+2, WORD+3, WORD+3
.Ldone\@:
.endm

routine opf_sqr
    fips_registers
    .set    LENGTH, ZL                  ; in the low half, as opf_sqr_column takes it
    .set    COLUMNS, ZH                 ; those left in the low half
    .set    HIGH_LENGTH, FACTOR         ; the same in the high half, where Z points into Q

    fips_enter
    mov     COLUMNS, OPF_WORDS
    ldi     LENGTH, 2
    movw    XL, ARG2
    movw    YL, ARG2
    fips_clear

; Columns 0 to s - 1, which give Q.
.Lopf_sqr_low:
    opf_sqr_column LENGTH
    dec     COLUMNS
    breq    .Lopf_sqr_middle
    fips_push_quotient
    fips_shift
    subi    LENGTH, -2
    rjmp    .Lopf_sqr_low

; Column s - 1 is the first that u reaches.
.Lopf_sqr_middle:
    mov     HIGH_LENGTH, LENGTH
    subi    HIGH_LENGTH, 2
    mov     STOP, HIGH_LENGTH
    lsl     STOP
    fips_find_quotient STOP
    fips_reduce
    fips_push_quotient
    push    STOP                        ; for fips_leave

; Columns s to 2s - 2, which give the result.
.Lopf_sqr_high:
    push    HIGH_LENGTH
    fips_shift
    opf_sqr_column HIGH_LENGTH
    fips_reduce
    fips_keep_word
    pop     HIGH_LENGTH
    subi    HIGH_LENGTH, 2
    cpse    HIGH_LENGTH, NIL
    rjmp    .Lopf_sqr_high

    fips_leave
end_routine opf_sqr

.endif
