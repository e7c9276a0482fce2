; static void secp160r1_odd_multiples_paper(uint8_t table[8][60], const uint8_t p[40]);
;
; table[i] = (2i + 1) p, in Jacobian coordinates. p is affine, on the curve, and not infinity.
; Aliasing: none.
; Timing:   variable, as the point routines are.
;
; Each entry is the one before plus 2p. Mixed addition wants 2p affine, which seems to cost an
; inversion. But if 2p is (X2, Y2, Z2), then scaling every point by (x, y) -> (x Z2^2, y Z2^3) gives
; another curve, on which 2p is the affine point (X2, Y2). The addition formula uses neither of a
; curve's constants, so it works there as well. Multiplying a sum's Z by Z2 undoes the scaling.
;
; The order of p is a large prime, so no addition meets equal points, opposite points or infinity.

.include "lib/abi.inc"
.include "lib/operands.inc"
.include "secp160r1/formulas.inc"
.include "secp160r1/paper/fmul.S"
.include "secp160r1/paper/pdouble.S"
.include "secp160r1/paper/padd.S"

.ifndef SECP160R1_ODD_MULTIPLES_PAPER_S
.set SECP160R1_ODD_MULTIPLES_PAPER_S, 1

.set SECP160R1_ODD_MULTIPLES, 8

.set .Lfield_mul, secp160r1_fmul_paper

.set ENTRIES_LEFT, 15
.set ENTRY_POINTER, 16
.set FRAME_BYTES, SECP160R1_JACOBIAN_BYTES + SECP160R1_BYTES
operand POINT_P, ARG2                   ; good only until the first call
operand ENTRY, ENTRY_POINTER
operand NEXT_ENTRY, ENTRY_POINTER, SECP160R1_JACOBIAN_BYTES
operand TWICE, YL, FRAME
secp160r1_elements ENTRY_POINTER, 0, X1, Y1, Z1
secp160r1_elements YL, FRAME, X2, Y2, Z2, T1

subroutine secp160r1_odd_multiples_paper
    push_saved ENTRIES_LEFT
    push_pairs YL
    open_frame FRAME_BYTES
    movw    ENTRY_POINTER, ARG1
    copy_operand ENTRY, POINT_P, SECP160R1_AFFINE_BYTES
    set_to_one Z1, SECP160R1_BYTES
    call_with secp160r1_pdouble_paper, TWICE, ENTRY             ; TWICE = 2 P

    field_mul  T1, Z2, Z2               ; T1 = Z2^2
    field_mul  X1, X1, T1               ; X1 = x Z2^2
    field_mul  T1, T1, Z2               ; T1 = Z2^3
    field_mul  Y1, Y1, T1               ; Y1 = y Z2^3

    ldi     COUNTER, SECP160R1_ODD_MULTIPLES - 1
    mov     ENTRIES_LEFT, COUNTER
.Lodd_multiples_paper_entry:
    call_with secp160r1_padd_paper, NEXT_ENTRY, ENTRY, TWICE    ; NEXT_ENTRY = ENTRY + TWICE
    field_mul  Z1, Z1, Z2               ; Z1 = Z1 Z2, back on the real curve
    add_to_pair ENTRY_POINTER, SECP160R1_JACOBIAN_BYTES
    dec     ENTRIES_LEFT
    brne    .Lodd_multiples_paper_entry
    field_mul  Z1, Z1, Z2               ; Z1 = Z1 Z2, for the last entry

    close_frame FRAME_BYTES
    pop_pairs YL
    pop_saved ENTRIES_LEFT
    ret
end_routine secp160r1_odd_multiples_paper

.endif
