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
    begin_places FRAME, \calls
    places  1, STEP                                         ; the doublings that remain
    places  2, RESULT_AT
    places  GLV_BYTES, X1, Y1, Z1                           ; the running sum
    places  GLV_BYTES, X2, Y2                               ; the point to be added
    places  GLV_BYTES, T1, T2, ZT, NOUGHT
    places  GLV_COLUMNS, COLUMNS
    places  0, TABLE
    .set    X3, X1
    .set    Y3, Y1
    .set    Z3, Z1
    .set    T3, X2                      ; every formula has done with (X2, Y2) before it needs these
    .set    T4, Y2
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
