; Multiplication by product scanning, with one factor held in 17 registers.
;
; The other factor, b, stays in memory. To load it less often, a pass sums three columns side by
; side: b[i] is loaded once, and gives a row of three products. That takes all 32 registers and
; leaves no pointer for the result, so finished coefficients wait on the stack. The last pass has
; only two columns, and the three registers that it spares keep the coefficients of the one before.

.include "lib/chains.inc"
.include "oef239/column.inc"

.ifndef OEF239_PRODUCT_INC
.set OEF239_PRODUCT_INC, 1

.set OEF239_HELD, 2                     ; r2 to r18

; The held element = itself times the element at Z. Changes every register but Z.
.macro oef239_multiply_held
    .set    STREAMED, 19                ; b[i]
    .set    SUMS, 20                    ; three pairs
    .set    TOPS, 28                    ; three bytes, downwards
    .set    PARKED, SUMS + 4            ; the third column's pair and top
    .set    NOUGHT, 29
    .set    CONSTANT, NOUGHT            ; the reduction has no use for a zero
    .set    .Lstreamed_row, -1

    .irp    lowest, 14, 11, 8, 5, 2
    oef239_pass \lowest, 3
    .endr
    oef239_pass 0, 2
    movw    OEF239_HELD+2, PARKED
    mov     OEF239_HELD+4, PARKED+2
    .set    .Lcolumn, 5
    .rept   OEF239_BYTES - 5
    pop     OEF239_HELD+.Lcolumn
    .set    .Lcolumn, .Lcolumn + 1
    .endr
.endm

; Computes `width` columns, from `lowest` upwards. Row i wraps round in the columns below i, so
; each column is doubled as soon as it has had all the rows above it. The order of the rows makes
; each pass end with the one that the next begins with, which saves a load.
.macro oef239_pass lowest:req, width:req
    .set    .Llowest, \lowest
    .set    .Lwidth, \width
    .set    .Lstarted, 0
    clr     NOUGHT
    clr     TOPS
    .if     \width == 3
    movw    TOPS-2, TOPS                ; TOPS and NOUGHT are a pair of zeros
    .else
    clr     TOPS-1
    .endif

    oef239_rows \lowest+\width, OEF239_BYTES-1
    .set    .Lwrapped, \width - 1
    .rept   \width
    .if     .Lstarted                   ; nothing wraps into column 16
    oef239_double_column SUMS+2*.Lwrapped, TOPS-.Lwrapped
    .endif
    .if     .Lwrapped
    oef239_rows \lowest+.Lwrapped, \lowest+.Lwrapped
    .endif
    .set    .Lwrapped, .Lwrapped - 1
    .endr
    oef239_rows 0, \lowest

    ldi     CONSTANT, OEF239_P
    oef239_each_column oef239_fold_high SUMS+2*.Lslot, CONSTANT
    ldi     CONSTANT, OEF239_TOP_WEIGHT
    oef239_each_column oef239_fold_top SUMS+2*.Lslot, TOPS-.Lslot, CONSTANT
    ldi     CONSTANT, OEF239_THRESHOLD
    oef239_each_column oef239_estimate_quotient SUMS+2*.Lslot, CONSTANT
    ldi     CONSTANT, OEF239_P
    oef239_each_column oef239_finish_column .Lslot
.endm

; Repeats a macro for each column of the pass, highest first. .Lslot is its place in the pass.
.macro oef239_each_column step:req, arguments:vararg
    .set    .Lslot, .Lwidth
    .rept   .Lwidth
    .set    .Lslot, .Lslot - 1
    \step   \arguments
    .endr
.endm

; Adds the products of b[first] to b[last] to the pass's columns.
.macro oef239_rows first:req, last:req
    .set    .Lrow, \first
    .rept   (\last) + 1 - (\first)
    .if     .Lrow != .Lstreamed_row
    ldd     STREAMED, Z+.Lrow
    .set    .Lstreamed_row, .Lrow
    .endif
    oef239_each_column oef239_row_product .Lslot
    .set    .Lstarted, 1
    .set    .Lrow, .Lrow + 1
    .endr
.endm

.macro oef239_row_product slot:req
    .set    .Lpartner, (.Llowest + \slot - .Lrow + OEF239_BYTES) % OEF239_BYTES
    oef239_accumulate SUMS+2*\slot, TOPS-\slot, OEF239_HELD+.Lpartner, STREAMED, .Lstarted
.endm

; The last pass has done with the held factor, so its coefficients go straight to their places.
.macro oef239_finish_column slot:req
    .if     .Llowest == 0
    oef239_take_remainder OEF239_HELD+\slot, SUMS+2*\slot, CONSTANT
    .elseif .Llowest == 2
    oef239_take_remainder PARKED+\slot, SUMS+2*\slot, CONSTANT
    .else
    oef239_take_remainder TOPS, SUMS+2*\slot, CONSTANT
    push    TOPS
    .endif
.endm

; The element at ARG1 = the one at Y times the one at Z. `multiply` is oef239_multiply_held, or a
; call to it.
.macro oef239_product multiply:vararg
    push_pairs ARG1
    load_bytes OEF239_HELD, OEF239_BYTES, Y
    \multiply
    pop_pairs ZL
    store_bytes OEF239_HELD, OEF239_BYTES, Z
.endm

.endif
