; void secp160r1_double_mul(uint8_t r[60], const uint8_t u1[21], const uint8_t u2[21],
;                           const uint8_t q[40]);
;
; r = u1 * G + u2 * q, for u1 and u2 from 0 to n - 1. q is affine, and must be on the curve; that
; is not checked. r is Jacobian: X, Y and Z, each below p, with Z = 0 for infinity.
; It follows the avr-gcc convention, so q is in r18:r19.
; Aliasing: r may overlap any input, as it is written last.
; Timing:   variable in everything. It is for public values.
;
; u2 * q is walked as in sliding.S. The comb for u1 * G needs only the last few doublings, and
; shares them. From there on the sum can be any point at all, so each addition checks its case.

.include "secp160r1/fast/add-any.S"
.include "secp160r1/fast/sliding.S"

.ifndef SECP160R1_DOUBLE_MUL_INC
.set SECP160R1_DOUBLE_MUL_INC, 1

; For a comb of SHAPE_BLOCKS and SHAPE_COLUMNS, whose subroutines are `recode` and `fetch`.
.macro secp160r1_double_mul_routine name:req, recode:req, fetch:req
    secp160r1_workspace calls=0
    .set    ARG4, 18
    .set    COUNT, 16

routine \name
    secp160r1_open_workspace MULTIPLES+(SECP160R1_LAST_SLIDING_MULTIPLE+1)*SECP160R1_ENTRY_BYTES
    store_bytes ARG2, 2, Y, SECOND_SCALAR_AT
    store_bytes ARG3, 2, Y, SCALAR_AT
    movw    ARG3, ARG4
    secp160r1_sliding_walk SHAPE_COLUMNS

    recall  ZL, SECOND_SCALAR_AT, 2
    ldi     COUNT, SHAPE_COLUMNS-1
    std     Y+STEP, COUNT
    call    \recode
.Lcolumn\@:
    call    secp160r1_double
    recall  COUNT, STEP
    find_item ZL, DIGITS, 1, COUNT
    ld      ARG1, Z
    ldi     COUNT, SHAPE_BLOCKS-1
    std     Y+SUBSTEP, COUNT
    tst     ARG1
    breq    .Lblock\@
    call    secp160r1_fetch_multiple
    call    secp160r1_add_any
.Lblock\@:
    call    \fetch
    call    secp160r1_add_any
    count_down COUNT, SUBSTEP
    brcc    .Lblock\@
    count_down COUNT, STEP
    brcc    .Lcolumn\@

    lazy_output 0, X1
    lazy_output SECP160R1_BYTES, Y1
    lazy_output 2*SECP160R1_BYTES, Z1
    close_workspace
    ret
end_routine \name
.endm

.endif
