; void secp160r1_padd_paper(uint8_t r[60], const uint8_t p[60], const uint8_t q[40]);
;
; r = p + q. r and p are Jacobian: X, Y, Z, with Z = 0 for infinity. q is affine: x, y, with all
; zeros for infinity. Every case is handled:
;
;     q is infinity     r = p
;     p is infinity     r = (x, y, 1)
;     p = q             r = 2p, by the doubling routine
;     p = -q            r is all zeros
;
; Aliasing: r may be p, but must not overlap q.
; Timing:   variable. It shows which case arose, and the field routines leak as well.
;
; Mixed addition: q has Z = 1, which saves five of the sixteen multiplications that two Jacobian
; points need. The formulas are in secp160r1/formulas.inc.

.include "lib/abi.inc"
.include "lib/operands.inc"
.include "secp160r1/formulas.inc"
.include "secp160r1/paper/fadd.S"
.include "secp160r1/paper/fsub.S"
.include "secp160r1/paper/fmul.S"
.include "secp160r1/paper/pdouble.S"

.ifndef SECP160R1_PADD_PAPER_S
.set SECP160R1_PADD_PAPER_S, 1

.set .Lfield_add, secp160r1_fadd_paper
.set .Lfield_sub, secp160r1_fsub_paper
.set .Lfield_mul, secp160r1_fmul_paper

.set Q_POINTER, 12
.set P_POINTER, 14
.set R_POINTER, 16
.set FRAME_BYTES, 4 * SECP160R1_BYTES
operand POINT_P, P_POINTER
operand POINT_Q, Q_POINTER
operand POINT_R, R_POINTER
secp160r1_elements P_POINTER, 0, X1, Y1, Z1
secp160r1_elements Q_POINTER, 0, X2, Y2
secp160r1_elements R_POINTER, 0, X3, Y3, Z3
secp160r1_elements YL, FRAME, T1, T2, T3, T4

routine secp160r1_padd_paper
    push_pairs Q_POINTER, P_POINTER, R_POINTER, YL
    open_frame FRAME_BYTES
    movw    R_POINTER, ARG1
    movw    P_POINTER, ARG2
    movw    Q_POINTER, ARG3

    jump_if_zero POINT_Q, SECP160R1_AFFINE_BYTES, .Lpadd_paper_give_p
    jump_if_zero Z1, SECP160R1_BYTES, .Lpadd_paper_give_q
    secp160r1_difference_formula
    jump_if_zero T1, SECP160R1_BYTES, .Lpadd_paper_same_x
    secp160r1_sum_formula
    rjmp    .Lpadd_paper_done

.Lpadd_paper_same_x:                    ; then the y are either equal or opposite
    jump_if_zero T2, SECP160R1_BYTES, .Lpadd_paper_equal
    fill_operand POINT_R, SECP160R1_JACOBIAN_BYTES
    rjmp    .Lpadd_paper_done

.Lpadd_paper_equal:
    call_with secp160r1_pdouble_paper, POINT_R, POINT_P
    rjmp    .Lpadd_paper_done

.Lpadd_paper_give_p:
    copy_operand POINT_R, POINT_P, SECP160R1_JACOBIAN_BYTES
    rjmp    .Lpadd_paper_done

.Lpadd_paper_give_q:
    copy_operand POINT_R, POINT_Q, SECP160R1_AFFINE_BYTES
    set_to_one Z3, SECP160R1_BYTES

.Lpadd_paper_done:
    close_frame FRAME_BYTES
    pop_pairs Q_POINTER, P_POINTER, R_POINTER, YL
    ret
end_routine secp160r1_padd_paper

.endif
