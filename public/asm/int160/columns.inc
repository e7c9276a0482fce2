; The steps of product scanning, which sums all the byte products of one weight before going on.
;
; A column of twenty products, with what the column before left over, is below 21 * 2^16, so three
; bytes hold it. Each product's carry goes straight into the third, and none has to wait.
;
; The routine makes a ring of three registers (int160/ring.inc), points X at the result, and names
; MUL_ZERO, which holds 0. COLUMN is the weight being summed.

.include "lib/abi.inc"
.include "int160/ring.inc"

.ifndef INT160_COLUMNS_INC
.set INT160_COLUMNS_INC, 1

; Starts an empty sum that will run from the column `first` to the column `last`.
.macro columns_begin first:req, last:req
    .set    COLUMN, \first
    .set    LAST_COLUMN, \last
    ring_clear COLUMN, 3
.endm

; Adds left * right to the column. The whole sum must fit in the bytes up to LAST_COLUMN + 1.
.macro column_product left:req, right:req
    ring_bytes COLUMN, SUM_LOW, SUM_MIDDLE, SUM_HIGH
    mul     \left, \right
    add     SUM_LOW, PRODUCT_LOW
    adc     SUM_MIDDLE, PRODUCT_HIGH
    .if     COLUMN < LAST_COLUMN
    adc     SUM_HIGH, MUL_ZERO
    .endif
.endm

; Stores the column's finished byte and moves to the next. After the last, stores the top byte too.
.macro column_end
    ring_store COLUMN, 1
    .set    COLUMN, COLUMN + 1
    .if     COLUMN < LAST_COLUMN
    ring_clear COLUMN+2, 1
    .elseif COLUMN > LAST_COLUMN
    ring_store COLUMN, 1
    .endif
.endm

.endif
