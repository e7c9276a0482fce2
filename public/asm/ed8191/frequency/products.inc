; The 26 pointwise products of Gülen's Algorithm 4.2, laid out as ed8191_rounds takes them.

.include "ed8191/frequency/bank.inc"
.include "ed8191/frequency/rounds.S"

.ifndef ED8191_FREQUENCY_PRODUCTS_INC
.set ED8191_FREQUENCY_PRODUCTS_INC, 1

.set DFT_EXTRA, 16
.set DFT_STAND_IN, 18                   ; for a word of the bank whose own pair is in use
.set DFT_STORED, 20
.set DFT_A, 22
.set DFT_B, 24

; DFT_A and DFT_B = the operands' values number `index`.
.macro dft_load_factors index:req
    mersenne_load DFT_A, Y, \index
    mersenne_load DFT_B, Z, \index
.endm

; high = the 27 bits of high:low, folded to at most 3p. `low` is an upper pair, and `copy` holds its
; high byte.
.macro dft_join_halves high:req, low:req, copy:req
    .rept   16 - ED8191_M
    lsl     \copy
    rol     \high
    rol     1+\high
    .endr
    andi    1+\low, hi8(ED8191_P)
    mersenne_add \high, \low
.endm

; Halves the result, and adds DFT_A if this bit of DFT_B is set. One ror both catches the bit that
; drops out of the result and brings out the bit of DFT_B. The bit's number labels the step's end.
.macro dft_take_bit result:req, bit:req
    lsr     1+\result
    ror     \result
    ror     DFT_B+\bit/8
    brcc    \bit\()f
    mersenne_add \result, DFT_A
\bit:
.endm

; The rest of a kernel, with r at X, a at Y and any b at Z. It returns through ed8191_rounds.
;
; The macro `product` takes a pair and an index, and sets the pair to twice that pointwise product,
; at most 3p; the rounds take the 2 off again. It may use DFT_A, DFT_B and the pairs in `borrowed`.
; The words of the bank that belong in a busy pair wait on the stack.
.macro dft_multiply product:req, borrowed:vararg
    .set    .Lpair, 0
    .rept   ED8191_M
    dft_choose .Lpair
    .set    .Lbusy, DFT_WORD >= DFT_STAND_IN
    .ifnb   \borrowed
    .irp    pair, \borrowed
    .set    .Lbusy, .Lbusy || DFT_WORD == \pair
    .endr
    .endif
    .if     .Lbusy
    .set    DFT_WORD, DFT_STAND_IN
    .endif

    \product DFT_WORD, DFT_K+ED8191_M
    \product DFT_STORED, DFT_K
    st      X+, DFT_STORED
    st      X+, 1+DFT_STORED
    mersenne_add DFT_WORD, DFT_STORED
    .if     .Lbusy && DFT_K < ED8191_M - 1
    push_pairs DFT_WORD
    .endif
    .set    .Lpair, .Lpair + 1
    .endr

    movw    DFT_B, DFT_STAND_IN
    pop_pairs DFT_STAND_IN, DFT_STORED, DFT_A
    .ifnb   \borrowed
    pop_pairs \borrowed
    .endif
    movw    YL, XL
    sbiw    YL, ED8191_ELEMENT_BYTES
    jmp     ed8191_rounds
.endm

.endif
