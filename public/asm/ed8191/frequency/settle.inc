; The end of the last round: the words take what all twelve rounds owe them. See rounds.S.

.include "ed8191/frequency/bank.inc"

.ifndef ED8191_FREQUENCY_SETTLE_INC
.set ED8191_FREQUENCY_SETTLE_INC, 1

.macro dft_put how:req
    .ifc    \how, set
    movw    DFT_WORD, DFT_SUM
    .else
    mersenne_add DFT_WORD, DFT_SUM
    .endif
.endm

; Adds S * x^j to every word of the bank, or with `how` = set, puts it there. DFT_SUM holds
; S * 2^11, at most p + 8, and is changed.
;
; Taken in the right order, each of these multiples is half the one before. Only S * 2^12 is made
; by doubling, and each j gives it to another word, so six rounds add at most 7p + 56 to a word.
.macro dft_spread j:req, how=add
    dft_choose_by_power \j, 12
    dft_put \how
    dft_put add
    .irp    n, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0
    dft_choose_by_power \j, \n
    dft_put \how
    .if     \n
    mersenne_halve DFT_SUM
    .endif
    .endr
.endm

; A value is put together in three bytes, DFT_TOP:DFT_VALUE.
.set DFT_VALUE, XL
.set DFT_ODD, ZL
.set DFT_TOP, 24
.set DFT_BYTE, 25                       ; scratch

; Splits the value times 2^bits, for 0 or 1 bits, into its low 13 bits and DFT_BYTE above them.
; The value is below 2^20.
.macro dft_split_value bits:req
    mov     DFT_BYTE, 1+DFT_VALUE
    andi    DFT_BYTE, 0xE0 + 0x10 * (\bits)
    eor     1+DFT_VALUE, DFT_BYTE
    or      DFT_BYTE, DFT_TOP
    swap    DFT_BYTE
    .if     \bits
    mersenne_add DFT_VALUE, DFT_VALUE
    .else
    lsr     DFT_BYTE
    .endif
.endm

.macro dft_double_value times:req
    .rept   \times
    mersenne_add DFT_VALUE, DFT_VALUE
    rol     DFT_TOP
    .endr
.endm

; DFT_VALUE = DFT_VALUE / 16, by moving nibbles. It comes below 2^14, and leaves at most p + 512.
.macro dft_value_over_16
    mov     DFT_BYTE, DFT_VALUE
    andi    DFT_BYTE, 0x0F
    lsl     DFT_BYTE                    ; the low nibble, which goes to bits 9 to 12
    swap    DFT_VALUE
    andi    DFT_VALUE, 0x0F
    swap    1+DFT_VALUE
    eor     DFT_VALUE, 1+DFT_VALUE
    andi    1+DFT_VALUE, 0x0F
    eor     DFT_VALUE, 1+DFT_VALUE
    add     1+DFT_VALUE, DFT_BYTE
.endm

; The word number `index` at Y = the value * 2^bits, below p, for 0 to 12 bits. The value is below
; `bound` * p, at most 64p. Each case is the shortest way that leaves less than 2p.
.macro dft_store_value index:req, bits:req, bound:req, zero:req
    .set    .Llow, DFT_VALUE
    .set    .Lhigh, 1+DFT_VALUE
    .if     \bits <= 2
    dft_double_value \bits/2
    dft_split_value (\bits+1)/2
    mersenne_join_below_p DFT_VALUE, DFT_BYTE
    .else

    .if     \bits <= 4                  ; the low 9 bits move up by a nibble
    lsr     DFT_TOP
    ror     1+DFT_VALUE
    swap    DFT_VALUE
    mov     DFT_BYTE, DFT_VALUE
    andi    DFT_VALUE, 0xF0
    andi    DFT_BYTE, 0x0F
    brcc    .Lbit_8_clear\@
    ori     DFT_BYTE, 0x10
.Lbit_8_clear\@:
    add     1+DFT_VALUE, DFT_VALUE
    adc     DFT_TOP, DFT_BYTE
    .set    .Llow, 1+DFT_VALUE
    .set    .Lhigh, DFT_TOP
    .if     \bits == 3
    mersenne_halve_bytes .Llow, .Lhigh
    .endif

    .elseif \bits <= 7                  ; five of the bits are a move by one byte
    dft_double_value \bits-5
    mersenne_times_32 DFT_VALUE, DFT_BYTE
    add     1+DFT_VALUE, DFT_VALUE
    adc     DFT_TOP, DFT_BYTE
    .set    .Llow, 1+DFT_VALUE
    .set    .Lhigh, DFT_TOP

    .elseif \bits == 8 && \bound < 32    ; the low 5 bits move up by a byte
    mov     DFT_BYTE, DFT_VALUE
    andi    DFT_BYTE, 0x1F
    dft_double_value 3
    add     DFT_TOP, DFT_BYTE
    .set    .Llow, 1+DFT_VALUE
    .set    .Lhigh, DFT_TOP

    .else                               ; fold, and go the other way round
    dft_split_value 0
    add     DFT_VALUE, DFT_BYTE
    adc     1+DFT_VALUE, \zero
    .set    .Lhalvings, ED8191_M - \bits
    .if     .Lhalvings >= 4
    dft_value_over_16
    .set    .Lhalvings, .Lhalvings - 4
    .endif
    .rept   .Lhalvings
    mersenne_halve DFT_VALUE
    .endr
    .endif

    mersenne_below_p .Llow, .Lhigh
    .endif
    std     Y+2*\index, .Llow
    std     Y+2*\index+1, .Lhigh
.endm

; Finishes the chosen pair. DFT_WORD holds E - 8 and DFT_ODD holds O, each at most 7p + 56.
; `zero` holds 0, or is DFT_BYTE.
;
; 2^16 is 8 modulo p. So a top byte that starts at 1 for each E gives the 8 back, and also keeps
; the difference from going below 0. To divide by 2 * x^12 is to multiply by 2^(k - 1).
.macro dft_settle_pair zero:req
    .set    DFT_BITS, (DFT_K + ED8191_M - 1) % ED8191_M
    .if     \zero == DFT_BYTE
    clr     DFT_BYTE
    .endif
    mersenne_load DFT_VALUE, Y, DFT_PLUS
    ldi     DFT_TOP, 1
    .irp    term, DFT_WORD, DFT_ODD
    mersenne_add DFT_VALUE, \term
    adc     DFT_TOP, \zero
    .endr
    dft_store_value DFT_PLUS, DFT_BITS, 26, \zero

    mersenne_sub DFT_WORD, DFT_ODD
    sbc     DFT_BYTE, DFT_BYTE          ; the sign of E - O
    mersenne_load DFT_VALUE, Y, DFT_MINUS
    ldi     DFT_TOP, 3
    .rept   3
    mersenne_add DFT_VALUE, DFT_WORD
    adc     DFT_TOP, DFT_BYTE
    .endr
    dft_store_value DFT_MINUS, DFT_BITS, 49, \zero
.endm

; Keeps the bank on the stack, in the order in which dft_settle takes it back.
.macro dft_push_bank
    .irp    k, 0, 11, 10, 9, 8, 7, 6, 5, 4, 3, 12, 2, 1
    push_pairs 2*\k
    .endr
.endm

; Finishes every pair, with each E - 8 in the bank and each O on the stack.
;
; Word 12 gives up its registers, and takes those of word 1 when they are free. Word 2's then hold
; a 0, which the pairs before it do without, as their rotations are short.
.macro dft_settle
    pop_pairs DFT_ODD
    push_pairs DFT_TOP
    dft_choose 1
    dft_settle_pair DFT_BYTE
    pop_pairs 2*1

    pop_pairs DFT_ODD
    dft_choose 2
    dft_settle_pair DFT_BYTE
    .set    DFT_ZERO, DFT_WORD
    clr     DFT_ZERO

    .irp    k, 12, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0
    pop_pairs DFT_ODD
    dft_choose \k
    .if     \k == 12
    .set    DFT_WORD, 2*1
    .endif
    dft_settle_pair DFT_ZERO
    .endr
.endm

.endif
