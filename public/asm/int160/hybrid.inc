; The hybrid multiplication of Gura et al., for a column width d of 2, 4 or 5, after Uhsadel,
; "Comparison of Low-Power Public Key Cryptography on MICAz 8-Bit Micro Controller", Algorithm 6.
;
; Cut each operand into chunks of d bytes. A chunk of a times a chunk of b is a block. The blocks
; are taken by product scanning, a column at a time, so r is written once and never read. Within a
; block the bytes are taken by operand scanning, so each load serves d products.
;
; A row multiplies the chunk of a by one byte of b. It builds that product in registers of its own,
; and then adds it to the accumulator in one chain, which must run on to the very top. A column has
; at most ten blocks, so an accumulator of 2d + 1 bytes never overflows.

.include "lib/abi.inc"
.include "lib/chains.inc"
.include "int160/ring.inc"

.ifndef INT160_HYBRID_INC
.set INT160_HYBRID_INC, 1

; Names the registers, from the top down, so that a narrow column has few to save.
; X, Y and Z point at r, a and b.
.macro hybrid_registers width:req
    .if     (\width != 2) && (\width != 4) && (\width != 5)
    .error  "the column width must be 2, 4 or 5, to divide 20 and fit the registers"
    .endif
    .set    WIDTH, \width
    .set    CHUNKS, 20 / WIDTH
    .set    MUL_ZERO, 25                ; stands in for ZERO, which mul overwrites
    .set    B_BYTE, 24                  ; one byte of b, held for a row
    .set    ROW, (B_BYTE - WIDTH) & ~1  ; all of a row but its top byte; even, for movw
    .set    A_CHUNK, ROW - WIDTH        ; held for a block
    .set    ACCUMULATOR, A_CHUNK - (2 * WIDTH + 1)
    ring_registers ACCUMULATOR, 2*WIDTH+1
.endm

; (PRODUCT_HIGH, ROW) = A_CHUNK * B_BYTE.
.macro hybrid_form_row
    mul     A_CHUNK, B_BYTE
    movw    ROW, PRODUCT
    .set    .Lfactor, 1
    .rept   WIDTH - 1
    mul     A_CHUNK+.Lfactor, B_BYTE
    add     ROW+.Lfactor, PRODUCT_LOW
    adc     PRODUCT_HIGH, MUL_ZERO      ; at most FE + 1
    .set    .Lfactor, .Lfactor + 1
    .if     .Lfactor < WIDTH
    mov     ROW+.Lfactor, PRODUCT_HIGH
    .endif
    .endr
.endm

; Adds (PRODUCT_HIGH, ROW) to the accumulator at `weight`, and carries up to the byte TOP.
.macro hybrid_add_row weight:req
    .set    .Lplace, 0
    .rept   TOP + 1 - (\weight)
    ring_bytes \weight+.Lplace, SUM_BYTE
    .if     .Lplace == 0
    add     SUM_BYTE, ROW
    .elseif .Lplace < WIDTH
    adc     SUM_BYTE, ROW+.Lplace
    .elseif .Lplace == WIDTH
    adc     SUM_BYTE, PRODUCT_HIGH
    .else
    adc     SUM_BYTE, MUL_ZERO          ; the carry ripples on
    .endif
    .set    .Lplace, .Lplace + 1
    .endr
.endm

; Adds the d bytes of a from `a_index` times the d bytes of b from `b_index`.
.macro hybrid_block a_index:req, b_index:req
    load_bytes A_CHUNK, WIDTH, Y, \a_index
    .set    B_INDEX, \b_index
    .rept   WIDTH
    ldd     B_BYTE, Z+B_INDEX
    hybrid_form_row
    hybrid_add_row \a_index+B_INDEX
    .set    B_INDEX, B_INDEX + 1
    .endr
.endm

; Sums the column's blocks, from the chunk `first` of a to the chunk `last`, stores its d finished
; bytes, and moves COLUMN on. The accumulator first grows to the byte TOP.
.macro hybrid_column first:req, last:req
    .set    .Lin_use, TOP + 1
    .set    TOP, WIDTH * (COLUMN + 2)
    .if     (\first) == (\last)
    .set    TOP, TOP - 1                ; the first and the last column cannot carry out
    .endif
    ring_clear .Lin_use, TOP+1-.Lin_use
    .set    CHUNK, \first
    .rept   \last - (\first) + 1
    hybrid_block WIDTH*CHUNK, WIDTH*(COLUMN-CHUNK)
    .set    CHUNK, CHUNK + 1
    .endr
    ring_store WIDTH*COLUMN, WIDTH
    .set    COLUMN, COLUMN + 1
.endm

; The whole body of a routine (r[40], a[20], b[20]).
.macro hybrid_multiply width:req
    hybrid_registers \width
    push_saved ACCUMULATOR
    push_pairs YL
    movw    XL, ARG1
    movw    YL, ARG2
    movw    ZL, ARG3
    clr     MUL_ZERO

    .set    COLUMN, 0
    .set    TOP, -1                     ; the accumulator has no bytes yet
    .rept   CHUNKS                      ; the columns grow
    hybrid_column 0, COLUMN
    .endr
    .rept   CHUNKS - 1                  ; and shrink
    hybrid_column COLUMN-CHUNKS+1, CHUNKS-1
    .endr
    ring_store WIDTH*COLUMN, WIDTH

    clr     ZERO
    pop_pairs YL
    pop_saved ACCUMULATOR
    ret
.endm

.endif
