; void <curve>_pmul_<variant>(uint8_t q[2 * bytes], const uint8_t k[bytes],
;                             const uint8_t p[2 * bytes]);
;
; q = k * p, for 0 <= k < n. Both points are plain and affine: x, y, below the prime, with all zeros
; for infinity. p must be on the curve or be infinity; that is not checked.
; Aliasing: q may be p.
; Timing:   variable. The sequence of calls shows which columns are zero. Changes RAMPZ.
;
; The method of Gallant, Lambert and Vanstone. Multiplying a point by lambda takes just one field
; product. So k is split into k1 + k2 lambda, both of half its length (decompose.inc), and the two
; are written one above the other in signed digits (recode.inc). From the top, each column costs
; one doubling, and unless it is zero, one addition from a table. A variant's "method" is its
; digits and its table: paper/jsf.inc or fast/window.inc.
;
; The loop meets no special case. Before an addition the sum is (a + b lambda) P with a and b even,
; and the column has an odd digit. So they could be equal or opposite only by differing by a point
; of the lattice other than (0, 0). But (a, b) is barely half way to any.

.include "lib/chains.inc"
.include "glv/decompose.inc"
.include "glv/recode.inc"
.include "glv/workspace.inc"

.ifndef GLV_PMUL_INC
.set GLV_PMUL_INC, 1

; Takes 1 from STEP, or jumps to `finished` if it is 0.
.macro glv_count_down finished:req
    count_down ARG1, STEP
    brcc    .Lglv_counted\@
    rjmp    \finished
.Lglv_counted\@:
.endm

; ARG1 = column STEP, or jumps back to `empty` if that is zero.
.macro glv_read_column empty:req
    recall  ARG1, STEP
    clr     ZERO
    add     YL, ARG1
    adc     YH, ZERO
    add_to_pair YL, COLUMNS
    ld      ARG1, Y
    tst     ARG1
    breq    \empty
.endm

; (X1, Y1) = the sum as a plain affine point. A Montgomery product divides by R, so that of a plain
; number and one in Montgomery form is plain. In these comments, X, Y and Z are the true values.
.macro glv_to_affine curve:req
    glv_mul Z1, Z1, ZT                  ; Z1 = Z R, back on the true curve
    glv_inv T1, Z1                      ; T1 = 1 / (Z R)
    glv_load_constant T2, \curve\()_r_squared
    glv_mul T1, T1, T2                  ; T1 = 1 / Z
    glv_mul T2, T1, T2                  ; T2 = R / Z
    glv_mul T1, T1, T2                  ; T1 = 1 / Z^2
    glv_mul X1, X1, T1                  ; X1 = X / Z^2
    glv_mul T1, T1, T2                  ; T1 = 1 / Z^3
    glv_mul Y1, Y1, T1                  ; Y1 = Y / Z^3
    glv_normalise X1, X1                ; X1 = x, below p
    glv_normalise Y1, Y1                ; Y1 = y, below p
.endm

; `double` and `add` are called as pdouble and padd are, on the sum and (X2, Y2).
.macro glv_define_pmul name:req, curve:req, method:req, double:req, add:req
    glv_define_recode \curve\()_recode_\method, glv_\method\()_rule
    glv_workspace 0
    glv_\method\()_places
    .set    WORKSPACE_END, NEXT_PLACE
    .set    HALVES, X2                  ; k1 and k2, until they are recoded

routine \name
    open_workspace WORKSPACE_END
    store_bytes ARG1, 2, Y, RESULT_AT
    ldi     ARG1, GLV_COLUMNS
    std     Y+STEP, ARG1
    movw    ZL, ARG3
    glv_copy_from_z X1, POINT_BYTES
    glv_jump_if_zero Y1, .Lglv_infinity\@                   ; n is odd, so no other point has y = 0

    glv_address ARG1, HALVES
    call    \curve\()_decompose
    glv_address ARG1, COLUMNS
    glv_address ARG2, HALVES
    call    \curve\()_recode_\method

    glv_fill NOUGHT, GLV_BYTES
    glv_load_constant T1, \curve\()_r_squared
    glv_mul X1, X1, T1                  ; X1 = x, in Montgomery form
    glv_mul Y1, Y1, T1                  ; Y1 = y, in Montgomery form
    glv_\method\()_table \curve

.Lglv_leading\@:
    glv_count_down .Lglv_infinity\@
    glv_read_column .Lglv_leading\@
    glv_\method\()_fetch
    glv_copy X1, X2, POINT_BYTES
    glv_set_one Z1

.Lglv_next\@:
    glv_count_down .Lglv_summed\@
    glv_point_call \double              ; SUM = 2 SUM
    glv_read_column .Lglv_next\@
    glv_\method\()_fetch
    glv_point_call \add, X2             ; SUM = SUM + d1 P + d2 lambda P
    rjmp    .Lglv_next\@

.Lglv_infinity\@:
    glv_fill X1, POINT_BYTES
    rjmp    .Lglv_output\@
.Lglv_summed\@:
    glv_to_affine \curve
.Lglv_output\@:
    recall  ARG1, RESULT_AT, 2
    glv_layout ARG1
    places  POINT_BYTES, POINT_Q
    glv_copy POINT_Q, X1, POINT_BYTES
    close_workspace
    ret
end_routine \name
.endm

; The fast steps take no pointers, as they know where the frame is.
.macro glv_point_call function:req, addend
    .if     GLV_FAST == 0
    glv_address ARG1, X1
    movw    ARG2, ARG1
    .ifnb   \addend
    glv_address ARG3, \addend
    .endif
    .endif
    call    \function
.endm

.endif
