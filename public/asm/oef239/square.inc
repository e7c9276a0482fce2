; Squaring by product scanning, with the whole operand in registers.
;
; a[i] a[j] and a[j] a[i] are the same, so a column has eight cross products, which count twice,
; and one square: 153 multiplications in all, instead of 289. What wraps round counts twice again.
; So a column is 2 (2 wrapped cross products + the others + a wrapped square) + an unwrapped square.

.include "lib/chains.inc"
.include "oef239/column.inc"

.ifndef OEF239_SQUARE_INC
.set OEF239_SQUARE_INC, 1

.set OEF239_SQUARED, 4                  ; r4 to r20

; The element at ARG1 = the square of the one at `pointer`. Changes all but r2, r3 and Y.
.macro oef239_square pointer:req
    .set    TOP, 21
    .set    SUM, 22
    .set    NOUGHT, 24
    .set    PRIME, 25
    .set    TOP_WEIGHT, 30
    .set    THRESHOLD, 31

    movw    XL, ARG1
    load_bytes OEF239_SQUARED, OEF239_BYTES, \pointer
    oef239_load_constants
    .set    .Lcolumn, 0
    .rept   OEF239_BYTES
    oef239_square_column .Lcolumn
    .set    .Lcolumn, .Lcolumn + 1
    .endr
.endm

.macro oef239_square_column column:req
    .set    .Lstarted, 0
    clr     TOP
    oef239_cross_products \column+OEF239_BYTES, \column+1
    .if     .Lstarted
    oef239_double_column SUM, TOP
    .endif
    oef239_cross_products \column, 0
    oef239_middle_square \column+OEF239_BYTES
    oef239_double_column SUM, TOP
    oef239_middle_square \column
    oef239_reduce_column TOP, SUM, TOP
    st      X+, TOP
.endm

; Adds every a[i] a[j] with i + j = degree and first <= i < j.
.macro oef239_cross_products degree:req, first:req
    .set    .Lrow, \first
    .rept   (\degree + 1) / 2 - (\first)
    oef239_accumulate SUM, TOP, OEF239_SQUARED+.Lrow, OEF239_SQUARED+\degree-.Lrow, .Lstarted
    .set    .Lstarted, 1
    .set    .Lrow, .Lrow + 1
    .endr
.endm

; Adds a[degree / 2]^2, if the degree is even.
.macro oef239_middle_square degree:req
    .if     (\degree) % 2 == 0
    .set    .Lmiddle, OEF239_SQUARED + (\degree) / 2
    oef239_accumulate SUM, TOP, .Lmiddle, .Lmiddle
    .endif
.endm

.endif
