; void <curve>_padd_paper(uint8_t r[3 * bytes], const uint8_t p[3 * bytes],
;                         const uint8_t q[2 * bytes]);
;
; r = p + q. r and p are Jacobian: X, Y, Z, with Z = 0 mod the prime for infinity. q is affine: x,
; y, with all zeros for infinity. Every coordinate is in Montgomery form, and below 2^bits but
; perhaps not below the prime. Every case is handled:
;
;     q is infinity     r = p
;     p is infinity     r = (x, y, 1)
;     p = q             r = 2p, by the doubling routine
;     p = -q            the formula itself gives Z = 0
;
; Aliasing: r may be p, but must not overlap q.
; Timing:   variable. It shows which case arose.
;
; Mixed addition, in 8 products and 3 squares. The formulas are in glv/formulas.inc.

.include "glv/paper/pdouble.inc"

.ifndef GLV_PADD_INC
.set GLV_PADD_INC, 1

.macro glv_define_padd name:req, double:req
    glv_paper_places
    .set    Q_POINTER, 10
    glv_layout Q_POINTER
    places  GLV_BYTES, X2, Y2

routine \name
    push    r16
    push_pairs Q_POINTER, P_POINTER, R_POINTER, YL
    open_frame 4*GLV_BYTES
    movw    R_POINTER, ARG1
    movw    P_POINTER, ARG2
    movw    Q_POINTER, ARG3

    glv_jump_if_zero Y2, .Lglv_give_p\@ ; the order is odd, so no other point has y = 0
    glv_jump_if_zero Z1, .Lglv_give_q\@
    glv_difference_formula
    glv_jump_if_zero T1, .Lglv_same_x\@
.Lglv_sum\@:
    glv_sum_formula
    rjmp    .Lglv_done\@

.Lglv_same_x\@:                         ; then the y are either equal or opposite
    glv_jump_if_zero T2, .Lglv_equal\@
    rjmp    .Lglv_sum\@

.Lglv_equal\@:
    movw    ARG1, R_POINTER
    movw    ARG2, P_POINTER
    call    \double
    rjmp    .Lglv_done\@

.Lglv_give_p\@:
    glv_copy X3, X1, 3*GLV_BYTES
    rjmp    .Lglv_done\@

.Lglv_give_q\@:
    glv_copy X3, X2, 2*GLV_BYTES
    glv_set_one Z3

.Lglv_done\@:
    close_frame 4*GLV_BYTES
    pop_pairs Q_POINTER, P_POINTER, R_POINTER, YL
    pop     r16
    ret
end_routine \name
.endm

.endif
