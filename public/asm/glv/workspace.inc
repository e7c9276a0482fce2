; The frame of a GLV scalar multiplication. Its table of points comes last, as the variants' differ.
;
; No inversion is spent on making a table affine. Its points are left on one common Z, called ZT.
; Read as affine, such points lie on y^2 = x^3 + b ZT^6, which is the same group. The formulas never
; use b, so the work is done there, and at the end the result's Z is multiplied by ZT.

.include "glv/formulas.inc"

.ifndef GLV_WORKSPACE_INC
.set GLV_WORKSPACE_INC, 1

; Names the places, for the routine that owns the frame (calls=0) or for one that it calls.
.macro glv_workspace calls:req
    .set    POINT_BYTES, 2 * GLV_BYTES
    glv_layout GLV_SP, FRAME+2*\calls
    glv_places 1, STEP                                      ; the doublings that remain
    glv_places 2, RESULT_AT
    glv_places GLV_BYTES, X1, Y1, Z1                        ; the running sum
    glv_places GLV_BYTES, X2, Y2                            ; the point to be added
    glv_places GLV_BYTES, T1, T2, ZT, NOUGHT
    glv_places GLV_COLUMNS, COLUMNS
    glv_places 0, TABLE
    .set    X3, X1
    .set    Y3, Y1
    .set    Z3, Z1
    .set    T3, X2                      ; every formula has done with (X2, Y2) before it needs these
    .set    T4, Y2
.endm

; Z = the address of item `index` (a register) of an array of `size`-byte items at `place`.
.macro glv_find_item place:req, size:req, index:req
    ldi     ZL, \size
    mul     ZL, \index
    glv_address ZL, \place
    add     ZL, PRODUCT_LOW
    adc     ZH, PRODUCT_HIGH
    clr     ZERO
.endm

; Leaves a column's size in its register, and its sign in the T flag.
.macro glv_split_sign column:req
    bst     \column, 7
    sbrc    \column, 7
    neg     \column
.endm

.macro glv_apply_sign
    brtc    .Lglv_positive\@
    glv_sub Y2, NOUGHT, Y2              ; Y2 = -Y2
.Lglv_positive\@:
.endm

.endif
