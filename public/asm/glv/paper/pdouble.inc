; void <curve>_pdouble_paper(uint8_t r[3 * bytes], const uint8_t p[3 * bytes]);
;
; r = 2p. Both are Jacobian: X, Y, Z, with Z = 0 mod the prime for infinity. Every coordinate is in
; Montgomery form, and below 2^bits but perhaps not below the prime.
; Aliasing: r may be p.
; Timing:   variable, though only by the halving.
;
; The formula is in glv/formulas.inc. It has no special case: infinity stays infinity, and the
; curve has odd order, so no other point has Y = 0.

.include "glv/formulas.inc"
.include "glv/paper/half.S"
.include "opf/add.S"
.include "opf/sub.S"
.include "opf/mul.S"
.include "opf/sqr.S"

.ifndef GLV_PDOUBLE_INC
.set GLV_PDOUBLE_INC, 1

; Names p, r and the temporaries.
.macro glv_paper_places
    .set    GLV_FAST, 0
    .set    P_POINTER, 12
    .set    R_POINTER, 14
    glv_layout P_POINTER
    places  GLV_BYTES, X1, Y1, Z1
    glv_layout R_POINTER
    places  GLV_BYTES, X3, Y3, Z3
    glv_layout YL, FRAME
    places  GLV_BYTES, T1, T2, T3, T4
.endm

.macro glv_define_pdouble name:req
    glv_paper_places

routine \name
    push    r16
    push_pairs P_POINTER, R_POINTER, YL
    open_frame 3*GLV_BYTES
    movw    R_POINTER, ARG1
    movw    P_POINTER, ARG2
    glv_double_formula
    close_frame 3*GLV_BYTES
    pop_pairs P_POINTER, R_POINTER, YL
    pop     r16
    ret
end_routine \name
.endm

.endif
