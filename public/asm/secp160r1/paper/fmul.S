; void secp160r1_fmul_paper(uint8_t r[20], const uint8_t a[20], const uint8_t b[20]);
;
; r = a * b mod p.
; Aliasing: r may be a or b, and a may be b.
; Timing:   variable, but only in the reduction's last, rare, subtraction of p.
;
; Multiply as integers into a buffer on the stack, and then reduce. The buffer is what lets r be
; one of the operands.

.include "lib/abi.inc"
.include "lib/operands.inc"
.include "secp160r1/field.inc"
.include "int160/mul-hybrid5.S"
.include "secp160r1/paper/reduce.S"

.ifndef SECP160R1_FMUL_PAPER_S
.set SECP160R1_FMUL_PAPER_S, 1

.set R_POINTER, 16
.set FRAME_BYTES, 2 * SECP160R1_BYTES
operand RESULT, R_POINTER
operand WIDE_PRODUCT, YL, FRAME

routine secp160r1_fmul_paper
    push_pairs R_POINTER, YL
    open_frame FRAME_BYTES
    movw    R_POINTER, ARG1

    address_of ARG1, WIDE_PRODUCT       ; a and b are already in ARG2 and ARG3
    call    int160_mul_hybrid5
    call_with secp160r1_reduce_paper, RESULT, WIDE_PRODUCT

    close_frame FRAME_BYTES
    pop_pairs R_POINTER, YL
    ret
end_routine secp160r1_fmul_paper

.endif
