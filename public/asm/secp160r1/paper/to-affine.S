; static void secp160r1_to_affine_paper(uint8_t q[40], const uint8_t p[60]);
;
; q = the Jacobian point p in affine coordinates, or all zeros if p is infinity.
; Aliasing: q may be p.
; Timing:   variable. The inversion gives Z away.

.include "lib/abi.inc"
.include "lib/operands.inc"
.include "secp160r1/formulas.inc"
.include "secp160r1/paper/fmul.S"
.include "secp160r1/paper/finv.S"

.ifndef SECP160R1_TO_AFFINE_PAPER_S
.set SECP160R1_TO_AFFINE_PAPER_S, 1

.set .Lfield_mul, secp160r1_fmul_paper
.set .Lfield_inv, secp160r1_finv_paper

.set P_POINTER, 14
.set Q_POINTER, 16
.set FRAME_BYTES, 2 * SECP160R1_BYTES
secp160r1_elements P_POINTER, 0, X1, Y1, Z1
secp160r1_elements Q_POINTER, 0, X2, Y2
secp160r1_elements YL, FRAME, T1, T2

subroutine secp160r1_to_affine_paper
    push_pairs P_POINTER, Q_POINTER, YL
    open_frame FRAME_BYTES
    movw    Q_POINTER, ARG1
    movw    P_POINTER, ARG2
    secp160r1_affine_formula
    close_frame FRAME_BYTES
    pop_pairs P_POINTER, Q_POINTER, YL
    ret
end_routine secp160r1_to_affine_paper

.endif
