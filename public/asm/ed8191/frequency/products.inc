; The 26 pointwise products of Gülen's Algorithm 4.2, laid out as ed8191_rounds takes them.

.include "ed8191/frequency/bank.inc"
.include "ed8191/frequency/rounds.S"

.ifndef ED8191_FREQUENCY_PRODUCTS_INC
.set ED8191_FREQUENCY_PRODUCTS_INC, 1

.set DFT_A, 16
.set DFT_B, 18
.set DFT_AT_PLUS, 20                    ; c(x)
.set DFT_AT_MINUS, 22                   ; c(-x)
.set DFT_EXTRA, 24

.macro dft_product_at product:req, result:req, index:req
    mersenne_load DFT_A, Y, \index
    mersenne_load DFT_B, Z, \index
    \product \result
.endm

; The rest of a kernel, with r at X, a at Y and b at Z. It returns through ed8191_rounds.
;
; The macro `product` sets a pair to 2 * DFT_A * DFT_B, at most 3p; the rounds take the 2 off again.
; It may use its operands, r0:r1 and DFT_EXTRA, and leaves 0 in the register `zero`. The words of
; the bank that belong in any of these registers wait on the stack.
.macro dft_multiply product:req, zero:req
    .set    .Lpair, 0
    .rept   ED8191_M
    dft_choose .Lpair
    dft_product_at \product, DFT_AT_PLUS, DFT_PLUS
    dft_product_at \product, DFT_AT_MINUS, DFT_MINUS

    .set    .Lwaits, DFT_WORD == 0 || DFT_WORD >= DFT_A
    .if     .Lwaits
    .set    DFT_WORD, DFT_B
    .endif
    movw    DFT_WORD, DFT_AT_MINUS
    mersenne_add DFT_WORD, DFT_AT_PLUS              ; U, at most 6p
    mersenne_fold DFT_WORD, DFT_A, \zero
    .if     .Lwaits
    push_pairs DFT_WORD
    .endif

    add_to_pair DFT_AT_MINUS, 3*ED8191_P
    mersenne_sub DFT_AT_MINUS, DFT_AT_PLUS          ; V, at most 6p
    mersenne_fold DFT_AT_MINUS, DFT_A, \zero
    st      X+, DFT_AT_MINUS
    st      X+, 1+DFT_AT_MINUS
    .set    .Lpair, .Lpair + 1
    .endr

    pop_pairs 0, DFT_A, DFT_B, DFT_AT_PLUS, DFT_AT_MINUS, DFT_EXTRA
    movw    YL, XL
    sbiw    YL, ED8191_ELEMENT_BYTES
    jmp     ed8191_rounds
.endm

.endif
