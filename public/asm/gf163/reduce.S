; sect163r2_reduce_paper(r, t): r[21] = t[42] mod f, for t of degree below 325.
;
; Aliasing: r does not overlap t, which is left as it was.
; Timing:   constant.
; Unhandled: a higher degree, which no product of two elements has. Byte 41 is not read.
;
; Byte 21 stands at x^168, and modulo f
;
;     x^168 = x^5 (x^7 + x^6 + x^3 + 1) = x^12 + x^11 + x^8 + x^5.
;
; So byte 21 + i folds onto bytes i, i + 1 and i + 2, as four shifted copies. Those three bytes are
; a window in registers, which slides upwards. The thesis looks up each bit's share in a table;
; here mul shifts all eight bits at once.

.include "gf163/field.inc"

.ifndef GF163_REDUCE_S
.set GF163_REDUCE_S, 1

.set WINDOW, 18                         ; byte i of the result is in WINDOW + i mod 3
.set FOLDED, 21
.set TIMES_X3, 22
.set TIMES_X4, 23
.set TIMES_X5, 24

; Folds byte 21 + i of t, which finishes byte i of the result.
.macro gf163_reduce_byte i:req
    .set    LOWER, WINDOW + (\i) % 3
    .set    MIDDLE, WINDOW + (\i + 1) % 3
    .set    UPPER, WINDOW + (\i + 2) % 3
    ldd     FOLDED, Z+GF163_ELEMENT_BYTES+\i
    mul     FOLDED, TIMES_X5
    gf163_add_product LOWER, MIDDLE     ; x^5
    st      X+, LOWER
    eor     MIDDLE, FOLDED              ; x^8
    mul     FOLDED, TIMES_X3
    .if     \i + 2 < GF163_ELEMENT_BYTES
    ldd     UPPER, Z+\i+2
    gf163_add_product MIDDLE, UPPER     ; x^11
    mul     FOLDED, TIMES_X4
    gf163_add_product MIDDLE, UPPER     ; x^12
    .else
    eor     MIDDLE, PRODUCT_LOW         ; byte 40 has five bits, so x^11 times it ends in byte 20
    mul     FOLDED, TIMES_X4
    eor     MIDDLE, PRODUCT_LOW         ; and x^12 times it leaves one bit in PRODUCT_HIGH
    .endif
.endm

routine sect163r2_reduce_paper
    movw    XL, ARG1
    movw    ZL, ARG2
    ldi     TIMES_X3, 1<<3
    ldi     TIMES_X4, 1<<4
    ldi     TIMES_X5, 1<<5
    ld      WINDOW, Z
    ldd     WINDOW+1, Z+1
    .set    .Lfolded, 0
    .rept   GF163_PRODUCT_USED - GF163_ELEMENT_BYTES
    gf163_reduce_byte .Lfolded
    .set    .Lfolded, .Lfolded + 1
    .endr

    gf163_take_excess FOLDED, MIDDLE
    st      X, MIDDLE
    sbiw    XL, GF163_ELEMENT_BYTES-1
    ld      WINDOW, X+
    ld      WINDOW+1, X
    gf163_fold_excess WINDOW, WINDOW+1, FOLDED, WINDOW+2
    st      X, WINDOW+1
    st      -X, WINDOW
    ret
end_routine sect163r2_reduce_paper

.endif
