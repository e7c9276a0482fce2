; A comb, for the multiples of a fixed point G, in any workspace.
;
; An odd k of fewer than m bits, of either sign, is a sum of m powers of 2, each added or taken
; away: added where (k - 1)/2 + 2^(m - 1) has a one. Those m bits are cut into SHAPE_BLOCKS blocks.
; A comb with SHAPE_TEETH teeth is laid on a block in each of SHAPE_COLUMNS columns, and a table in
; flash holds the multiple of G that each pattern under its teeth stands for. So
;
;     k G = the sum over columns j of 2^j (the blocks' entries for column j),
;
; and all but a few doublings are done in advance. This is Hamburg's signed form of Lim and Lee's
; comb. Each table comes with a macro that sets the three sizes, and comb_shape invokes it. It also
; sets SHAPE_LAST_BLOCK. A column's blocks are taken upwards in a ring that ends there, which the
; generator chooses so that no addition can meet a special case.

.include "lib/digit-patterns.S"
.include "lib/flash.inc"
.include "lib/workspace.inc"

.ifndef LIB_COMB_INC
.set LIB_COMB_INC, 1

.macro comb_shape table:req
    \table\()_shape
.endm

; Points Z at an entry, and sets DIGIT_NEGATE. The last three are places: `block` holds how many
; of the column's blocks are still to come. Leaves Y = SP, and changes RAMPZ.
; Timing: the same for all bits. The address depends on them.
.macro comb_find table:req, entry_bytes:req, bits:req, column:req, block:req
    comb_shape \table
    recall  TEMP, \block
    ldi     DIGIT_ENTRY, SHAPE_LAST_BLOCK
    sub     DIGIT_ENTRY, TEMP
    sbrc    DIGIT_ENTRY, 7
    subi    DIGIT_ENTRY, -SHAPE_BLOCKS
    clr     DIGIT_ENTRY+1
    ldi     DIGIT_SCRATCH, lo8(SHAPE_TEETH * SHAPE_COLUMNS)   ; only a lone block is longer
    mul     DIGIT_SCRATCH, DIGIT_ENTRY
    movw    DIGIT_POSITION, PRODUCT
    ldd     TEMP, Y+\column
    add     DIGIT_POSITION, TEMP
    adc     DIGIT_POSITION+1, DIGIT_ENTRY+1
    add_to_pair DIGIT_POSITION, (SHAPE_TEETH-1)*SHAPE_COLUMNS
    ldi     DIGIT_WIDTH, SHAPE_TEETH
    ldi     DIGIT_SPACING, SHAPE_COLUMNS
    find_place ZL, \bits
    call    digits_pattern

    ldi     DIGIT_SCRATCH, \entry_bytes
    mul     DIGIT_SCRATCH, DIGIT_ENTRY
    movw    ZL, PRODUCT
    mul     DIGIT_SCRATCH, DIGIT_ENTRY+1
    add     ZH, PRODUCT_LOW
    add_flash_address DIGIT_SCRATCH, \table
.endm

; The next two take a macro, `step`, that calls the curve's subroutine for one of these:
;
;     fetch_comb      the addend = the entry that comb_find gives
;     start           the sum = the addend
;     add, double     the sum += the addend, or the sum += the sum

; Adds one column's entries to the sum.
.macro comb_column block:req, step:req
    ldi     ARG1, SHAPE_BLOCKS - 1
    find_place YL
    std     Y+\block, ARG1
.Lcomb_entry\@:
    \step   fetch_comb
    \step   add
    count_down ARG1, \block
    brcc    .Lcomb_entry\@
.endm

; The sum = k G.
.macro comb_walk column:req, block:req, step:req
    find_place YL
    ldi     ARG1, SHAPE_COLUMNS - 1
    std     Y+\column, ARG1
    ldi     ARG1, SHAPE_BLOCKS - 1
    std     Y+\block, ARG1
    \step   fetch_comb
    \step   start
    rjmp    .Lcomb_next\@

.Lcomb_column\@:
    ldi     ARG1, SHAPE_BLOCKS - 1
    std     Y+\block, ARG1
    \step   double
.Lcomb_entry\@:
    \step   fetch_comb
    \step   add
.Lcomb_next\@:
    count_down ARG1, \block
    brcc    .Lcomb_entry\@
    count_down ARG1, \column
    brcc    .Lcomb_column\@
.endm

.endif
