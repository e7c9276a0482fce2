; sect163r2_fsqr_paper(r, a): r = a^2 mod f.
;
; Aliasing: r may be a.
; Timing:   constant. Changes RAMPZ.
;
; Table squaring (see squares.inc), with the result in 21 registers. The square's lower half is
; looked up straight into them. Each byte of its upper half is folded in as it comes from the table,
; times x^12 + x^11 + x^8 + x^5 as in reduce.S, and so never reaches memory.
;
; Such a byte has only even powers of x. A copy shifted by an odd distance and one shifted by an even
; distance have no bit in common, so the integer multiplier can add them without a carry. The four
; copies take two multiplications.

.include "gf163/squares.inc"

.ifndef GF163_FSQR_S
.set GF163_FSQR_S, 1

.set RESULT, 2                          ; bytes 0 to 19
.set FOLDED, 22                         ; fmul takes only r16 to r23
.set TIMES_X7_X4, 23
.set RESULT_TOP, 24                     ; byte 20
.set TIMES_X4_X3, 25

; name = the register that holds byte k of the result.
.macro gf163_result_byte name:req, k:req
    .if     \k < GF163_ELEMENT_BYTES - 1
    .set    \name, RESULT + \k
    .else
    .set    \name, RESULT_TOP
    .endif
.endm

; Folds FOLDED, which is byte k of the square, onto the result. Byte 40 leaves a bit in PRODUCT_HIGH.
.macro gf163_fold_square k:req
    gf163_result_byte LOWER, \k-21
    gf163_result_byte MIDDLE, \k-20
    fmul    FOLDED, TIMES_X7_X4         ; x^8 + x^5, as fmul doubles its product
    gf163_add_product LOWER, MIDDLE
    mul     FOLDED, TIMES_X4_X3         ; x^12 + x^11, being added a byte higher
    .if     \k < GF163_PRODUCT_USED - 1
    gf163_result_byte UPPER, \k-19
    gf163_add_product MIDDLE, UPPER
    .else
    eor     MIDDLE, PRODUCT_LOW
    .endif
.endm

; Squares byte i of a, and folds both halves, beginning with the one that ZH points at.
.macro gf163_square_and_fold i:req
    ldd     ZL, Y+\i
    gf163_half_square FOLDED, GF163_HALF
    gf163_fold_square 2*\i+GF163_HALF
    gf163_half_square FOLDED, 1-GF163_HALF
    gf163_fold_square 2*\i+GF163_HALF
.endm

routine sect163r2_fsqr_paper
    push_saved
    push_pairs YL
    movw    XL, ARG1
    movw    YL, ARG2
    ldi     TIMES_X7_X4, (1<<7)|(1<<4)
    ldi     TIMES_X4_X3, (1<<4)|(1<<3)
    gf163_open_squares

    .irp    i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
    gf163_square_byte RESULT+2*\i, RESULT+2*\i+1, \i
    .endr
    gf163_square_byte RESULT_TOP, FOLDED, 10
    gf163_fold_square 21
    .irp    i, 11, 12, 13, 14, 15, 16, 17, 18, 19
    gf163_square_and_fold \i
    .endr
    ldd     ZL, Y+20                    ; three bits, whose square has no high byte
    gf163_half_square FOLDED, 0
    gf163_fold_square 40
    gf163_take_excess FOLDED, RESULT_TOP
    gf163_fold_excess RESULT, RESULT+1, FOLDED, ZL

    .set    .Lstored, 0
    .rept   GF163_ELEMENT_BYTES - 1
    st      X+, RESULT+.Lstored
    .set    .Lstored, .Lstored + 1
    .endr
    st      X, RESULT_TOP
    pop_pairs YL
    pop_saved
    ret
end_routine sect163r2_fsqr_paper

.endif
