; The product of two chunks, wholly in registers: 25 byte products, in five rows.
;
; Row i adds x * y[i] to a window of five bytes, c0 to c4, and makes a new top byte above them.
; Five bytes plus five bytes times one always fit in six, so no carry ever leaves a row. Within a
; row, products two bytes apart share one chain of additions. A chain ends in the top byte, or in
; the high byte of a product that is still waiting, which is at most FE and so has room for it.
;
; The cheapest way to make a top byte is a movw of the product x[4] * y[i], but movw needs an even
; register. So four rows go two by two, and the fifth, first or last, takes a slower way.

.include "int160/chunks.inc"

.ifndef INT160_BLOCK_INC
.set INT160_BLOCK_INC, 1

; How every row ends: it adds the products of x[0], x[1] and x[3]. Changes the pair `spare`.
.macro block_row_end x, y, c0, c1, c2, c3, c4, top, spare
    mul     \x+1, \y
    movw    \spare, PRODUCT
    mul     \x, \y
    add     \c0, PRODUCT_LOW
    adc     \spare, PRODUCT_HIGH
    adc     \spare+1, NIL
    mul     \x+3, \y
    add     \c1, \spare
    adc     \c2, \spare+1
    adc     \c3, PRODUCT_LOW
    adc     \c4, PRODUCT_HIGH
    adc     \top, NIL
.endm

; Two rows, which make the bytes c5 and c5+1. These are an even register and the next.
.macro block_two_rows x, y, next_y, c0, c1, c2, c3, c4, c5
    mul     \x+4, \y
    movw    HELD, PRODUCT               ; HELD+1 stands in for c5, which leaves that pair spare
    mul     \x+2, \y
    add     \c2, PRODUCT_LOW
    adc     \c3, PRODUCT_HIGH
    adc     \c4, HELD
    adc     HELD+1, NIL
    block_row_end \x, \y, \c0, \c1, \c2, \c3, \c4, HELD+1, \c5

    mul     \x+4, \next_y
    movw    \c5, PRODUCT
    mul     \x+2, \next_y
    add     \c3, PRODUCT_LOW
    adc     \c4, PRODUCT_HIGH
    adc     \c5, HELD+1
    adc     \c5+1, NIL
    block_row_end \x, \next_y, \c1, \c2, \c3, \c4, \c5, \c5+1, HELD
.endm

; One row, whose top byte may be any register.
.macro block_one_row x, y, c0, c1, c2, c3, c4, top
    clr     \top
    mul     \x+2, \y
    movw    HELD, PRODUCT
    mul     \x+4, \y
    add     \c2, HELD
    adc     \c3, HELD+1
    adc     \c4, PRODUCT_LOW
    adc     \top, PRODUCT_HIGH
    block_row_end \x, \y, \c0, \c1, \c2, \c3, \c4, \top, HELD
.endm

; Rows 1 to 4, where `high` is an odd register.
.macro block_later_rows low, high, x, y1, y2, y3, y4
    block_two_rows \x, \y1, \y2, \low+1, \low+2, \low+3, \low+4, \high, \high+1
    block_two_rows \x, \y3, \y4, \low+3, \low+4, \high, \high+1, \high+2, \high+3
.endm

; All five rows, with each byte of y named by itself.
.macro block_rows low, high, x, y0, y1, y2, y3, y4
    .if     (\high) & 1
    block_one_row \x, \y0, \low, \low+1, \low+2, \low+3, \low+4, \high
    block_later_rows \low, \high, \x, \y1, \y2, \y3, \y4
    .else
    block_two_rows \x, \y0, \y1, \low, \low+1, \low+2, \low+3, \low+4, \high
    block_two_rows \x, \y2, \y3, \low+2, \low+3, \low+4, \high, \high+1, \high+2
    block_one_row \x, \y4, \low+4, \high, \high+1, \high+2, \high+3, \high+4
    .endif
.endm

; low + high * B = low + x * y, which is below B^2. Changes Y.
.macro block_accumulate low:req, high:req, x:req, y:req
    block_rows \low, \high, \x, \y, \y+1, \y+2, \y+3, \y+4
.endm

; The same for a y at Y+offset, when no chunk is free to hold it. Three of its bytes borrow the
; top of `high`, and are used up before the rows get there. Changes Y and Z.
.macro block_accumulate_from_memory low:req, high:req, x:req, offset:req
    load_bytes \high+2, 3, Y, \offset
    ldd     ZL, Y+\offset+3
    ldd     ZH, Y+\offset+4
    block_rows \low, \high, \x, \high+2, \high+3, \high+4, ZL, ZH
.endm

; The ten registers from `low`, which is even, = x * y. Changes Y.
.macro block_multiply low:req, x:req, y:req
    .irp    byte, 0, 2, 4
    mul     \x+\byte, \y
    movw    \low+\byte, PRODUCT
    .endr
    .irp    byte, 1, 3
    mul     \x+\byte, \y
    add     \low+\byte, PRODUCT_LOW
    adc     \low+\byte+1, PRODUCT_HIGH
    adc     \low+\byte+2, NIL
    .endr
    block_later_rows \low, \low+CHUNK, \x, \y+1, \y+2, \y+3, \y+4
.endm

.endif
