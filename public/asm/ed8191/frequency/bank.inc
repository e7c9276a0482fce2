; A bank of 13 words in r0 to r25, and the weighted sums of which transforms and rounds are made.
;
; The 26 powers of -2 are the 13 powers of 2 and their negatives. So a spectrum is 13 pairs: for
; x = 2^k, the values c(x) and c(-x). They lie at k and k + 13, with c(x) at the even one of the two.

.include "ed8191/field.inc"

.ifndef ED8191_FREQUENCY_BANK_INC
.set ED8191_FREQUENCY_BANK_INC, 1

; Word k of the bank is the pair 2k, and Y points to the result. That leaves these two pairs.
.set DFT_SUM, ZL
.set DFT_SPARE, XL

; Chooses pair k: DFT_WORD is its place in the bank, and DFT_PLUS and DFT_MINUS are where c(x) and
; c(-x) lie in a spectrum.
.macro dft_choose k:req
    .set    DFT_K, (\k) % ED8191_M
    .set    DFT_WORD, 2 * DFT_K
    .set    DFT_PLUS, DFT_K + ED8191_M * (DFT_K % 2)
    .set    DFT_MINUS, (DFT_PLUS + ED8191_M) % (2 * ED8191_M)
.endm

; Chooses the pair whose x^j is 2^n. That is k = n / j modulo 13, and by Fermat 1 / j is j^11.
.macro dft_choose_by_power j:req, n:req
    .set    .Lcube, (\j) * (\j) * (\j) % ED8191_M
    dft_choose (\n)*.Lcube*.Lcube*.Lcube*(\j)*(\j)
.endm

; DFT_SUM = 2^bits * the plain sum of the bank's words, for 0 to 4 bits. Each word is at most
; p + 7, and the result is at most p + 255. Changes DFT_SPARE.
.macro dft_plain_sum bits:req
    movw    DFT_SUM, 0                  ; seven words fit in a pair
    .irp    k, 1, 2, 3, 4, 5, 6
    mersenne_add DFT_SUM, 2*\k
    .endr
    movw    DFT_SPARE, 2*7
    .irp    k, 8, 9, 10, 11, 12
    mersenne_add DFT_SPARE, 2*\k
    .endr
    mersenne_add DFT_SUM, DFT_SPARE
    clr     1+DFT_SPARE
    mersenne_fold DFT_SUM, DFT_SPARE, 1+DFT_SPARE, \bits, ror
.endm

; DFT_SUM = 2^bits * the sum of word k / x^j. It exceeds the largest word by at most p. Changes
; DFT_SPARE, whose high byte must come below 32 unless j is 0, and is left so.
;
; Unless j is 0, the 13 weights are the 13 powers of two in some order. So take the words in that
; order, and halve the sum after each, by Horner's rule. The 13 bits that drop out on the way have
; the weight 2^-13, which is 1, and are added back.
.macro dft_sum j:req, bits=0
    .if     \j
    .set    .Lplace, 0
    .rept   ED8191_M
    dft_choose_by_power \j, ED8191_M+\bits-.Lplace
    .if     .Lplace
    mersenne_add DFT_SUM, DFT_WORD
    ror     1+DFT_SUM
    .else
    movw    DFT_SUM, DFT_WORD
    lsr     1+DFT_SUM
    .endif
    ror     DFT_SUM
    ror     DFT_SPARE+.Lplace/8
    .set    .Lplace, .Lplace + 1
    .endr
    mersenne_add_caught DFT_SUM, DFT_SPARE
    .else
    dft_plain_sum \bits
    .endif
.endm

; DFT_SUM = DFT_SUM / 26 / 4. It comes at most 7p + 255, and leaves at most p + 10. Changes
; DFT_SPARE, and leaves 0 in its high byte.
;
; 1/26 is -315, and so two additions do it: (1 - 64) * (1 + 1/4) = -315 / 4. For the bytes H and L,
; 64 times the word is 2H, plus bit 7 of L, plus 64 times the other bits of L.
.macro dft_divide_by_104
    mov     1+DFT_SPARE, DFT_SUM
    com     1+DFT_SPARE
    ldi     DFT_SPARE, 0xFF
    .rept   2
    lsr     1+DFT_SPARE
    ror     DFT_SPARE
    .endr
    cpi     1+DFT_SPARE, 0x20           ; the carry is bit 7 of L
    andi    1+DFT_SPARE, hi8(ED8191_P)  ; p - 64 * the other bits
    sbc     DFT_SPARE, 1+DFT_SUM
    sbci    1+DFT_SPARE, 0
    sub     DFT_SPARE, 1+DFT_SUM
    sbci    1+DFT_SPARE, 0
    mersenne_add DFT_SUM, DFT_SPARE     ; above 0, and below 8p

    movw    DFT_SPARE, DFT_SUM
    mersenne_halve DFT_SUM
    mersenne_halve DFT_SUM
    mersenne_add DFT_SUM, DFT_SPARE     ; below 10.8p
    clr     1+DFT_SPARE
    mersenne_fold DFT_SUM, DFT_SPARE, 1+DFT_SPARE, 0, ror
.endm

.endif
