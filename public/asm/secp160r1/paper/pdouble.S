; void secp160r1_pdouble_paper(uint8_t r[60], const uint8_t p[60]);
;
; r = 2p. Both are Jacobian: X, Y, Z. If p is infinity (Z = 0, with any X and Y), r is all zeros.
; Aliasing: r may be p.
; Timing:   variable. It shows whether p is infinity, and the field routines leak as well.
;
; The formula is in secp160r1/formulas.inc. The curve has odd order, so no point has Y = 0, and
; infinity is the only special case.

.include "lib/abi.inc"
.include "lib/operands.inc"
.include "secp160r1/formulas.inc"
.include "secp160r1/paper/fadd.S"
.include "secp160r1/paper/fsub.S"
.include "secp160r1/paper/fhalf.S"
.include "secp160r1/paper/fmul.S"

.ifndef SECP160R1_PDOUBLE_PAPER_S
.set SECP160R1_PDOUBLE_PAPER_S, 1

.set .Lfield_add, secp160r1_fadd_paper
.set .Lfield_sub, secp160r1_fsub_paper
.set .Lfield_half, secp160r1_fhalf_paper
.set .Lfield_mul, secp160r1_fmul_paper

.set P_POINTER, 14
.set R_POINTER, 16
.set FRAME_BYTES, 3 * SECP160R1_BYTES
operand POINT_R, R_POINTER
secp160r1_elements P_POINTER, 0, X1, Y1, Z1
secp160r1_elements R_POINTER, 0, X3, Y3, Z3
secp160r1_elements YL, FRAME, T1, T2, T3

routine secp160r1_pdouble_paper
    push_pairs P_POINTER, R_POINTER, YL
    open_frame FRAME_BYTES
    movw    R_POINTER, ARG1
    movw    P_POINTER, ARG2

    jump_if_zero Z1, SECP160R1_BYTES, .Lpdouble_paper_infinity
    secp160r1_double_formula
    rjmp    .Lpdouble_paper_done

.Lpdouble_paper_infinity:
    fill_operand POINT_R, SECP160R1_JACOBIAN_BYTES

.Lpdouble_paper_done:
    close_frame FRAME_BYTES
    pop_pairs P_POINTER, R_POINTER, YL
    ret
end_routine secp160r1_pdouble_paper

.endif
