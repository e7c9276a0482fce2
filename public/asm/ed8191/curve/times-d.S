; ed8191_times_d_kernel: r at r24:r25, a at Y. Called only from assembly.
;
; r = d * a on spectra, for the curve's d = t + 167. Every word, in and out, is below p.
; Changes:  r14 to r31, and the flags. r1 need not be zero.
; Aliasing: r may be a.
; Timing:   always the same number of cycles, though it branches on the data.
;
; As d has degree 1, the product has one term too many, c t^13, where c is a's top coefficient. One
; round takes c (t^13 - 2) away, where a full product needs twelve. On the spectrum,
;
;     r[j] = (167 + (-2)^j) a[j] + c for even j, or + 3 c for odd j,
;
; and by the inverse transform, c is the sum of 2^j a[j], over 26. Nothing needs a multiplier.

.include "ed8191/field.inc"

.ifndef ED8191_TIMES_D_S
.set ED8191_TIMES_D_S, 1

.set ED8191_ONE_26TH, ED8191_P - 315    ; 26 * 315 is p - 1

.set NOUGHT, 14
.set WORD, 16
.set BY_32, 18
.set SUM, 20
.set TERM, 22
.set FOR_EVEN, 24                       ; c
.set FOR_ODD, XL                        ; 3 c + p, so that a word may be taken from it
.set PAIRS_LEFT, 18

; TERM = WORD * 2^bits, at most p, from whichever of WORD and BY_32 is nearer. Changes SUM.
.macro ed8191_rotated_term bits:req
    .if     \bits < 4 || \bits > 9
    movw    TERM, WORD
    .set    .Lturn, (\bits + 3) % ED8191_M - 3
    .else
    movw    TERM, BY_32
    .set    .Lturn, \bits - 5
    .endif
    .if     .Lturn > 0
    mersenne_fold TERM, SUM, NOUGHT, .Lturn
    .else
    .rept   -.Lturn
    mersenne_halve TERM
    .endr
    .endif
.endm

.macro ed8191_times_d_word j:req
    mersenne_load WORD, Z, \j
    mov     BY_32, WORD
    mersenne_times_32 BY_32, BY_32+1
    or      BY_32, WORD+1               ; at most p
    ed8191_rotated_term (\j%ED8191_M)

    movw    SUM, BY_32
    mersenne_add SUM, SUM
    mersenne_add SUM, SUM
    mersenne_add SUM, BY_32             ; 160 a[j], at most 5p
    .if     \j % 2
    mersenne_add SUM, FOR_ODD
    mersenne_sub SUM, TERM
    .else
    mersenne_add SUM, FOR_EVEN
    mersenne_add SUM, TERM
    .endif                              ; at most 7p + 7

    movw    TERM, WORD
    .rept   3
    mersenne_add TERM, TERM
    .endr
    mersenne_sub TERM, WORD             ; 7 a[j], below 7p
    mersenne_add SUM, TERM
    mersenne_store_rotated \j, SUM, 0, TERM
.endm

; Both products that make c go by Horner's rule from the lowest bit up, since 13 halvings are no
; change at all.
subroutine ed8191_times_d_kernel
    clr     NOUGHT
    movw    ZL, YL
    clr     SUM
    clr     SUM+1
    ldi     PAIRS_LEFT, ED8191_M
1:  mersenne_load WORD, Y, 0
    mersenne_add SUM, WORD
    mersenne_load WORD, Y, ED8191_M
    mersenne_add SUM, WORD
    mersenne_halve SUM                  ; at most 3p
    adiw    YL, 2
    dec     PAIRS_LEFT
    brne    1b
    movw    YL, ARG1

    clr     FOR_EVEN
    clr     FOR_EVEN+1
    .set    .Lbit, 0
    .rept   ED8191_M
    .if     (ED8191_ONE_26TH >> .Lbit) & 1
    mersenne_add FOR_EVEN, SUM
    .endif
    mersenne_halve FOR_EVEN             ; at most 4p
    .set    .Lbit, .Lbit + 1
    .endr
    mersenne_fold FOR_EVEN, TERM, NOUGHT
    movw    FOR_ODD, FOR_EVEN
    mersenne_add FOR_ODD, FOR_EVEN
    mersenne_add FOR_ODD, FOR_EVEN
    mersenne_fold FOR_ODD, TERM, NOUGHT
    add_to_pair FOR_ODD, ED8191_P

    .set    .Lword, 0
    .rept   2 * ED8191_M
    ed8191_times_d_word .Lword
    .set    .Lword, .Lword + 1
    .endr
    ret
end_routine ed8191_times_d_kernel

.endif
