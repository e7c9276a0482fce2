; void secp160r1_finv_paper(uint8_t r[20], const uint8_t a[20]);
;
; r = 1 / a mod p, for a below p; r = 0 for a = 0.
; Aliasing: r may be a.
; Timing:   variable. The sequence of halvings and subtractions gives a away entirely.
;
; Binary inversion. Euclid's algorithm, with halving in place of division, takes U = a and V = p
; down to their greatest common divisor, 1. Each step is also done, mod p, to a cofactor, so that
;
;     a * U_FACTOR = U mod p        a * V_FACTOR = V mod p
;
; always hold. When U is 1, U_FACTOR is the inverse.
;
; U and V are integers, not residues, but the field routines serve for them too: only an even
; number is halved, and only the smaller is taken from the larger, so p is never added.

.include "lib/abi.inc"
.include "lib/operands.inc"
.include "secp160r1/formulas.inc"
.include "secp160r1/paper/fhalf.S"
.include "secp160r1/paper/fsub.S"

.ifndef SECP160R1_FINV_PAPER_S
.set SECP160R1_FINV_PAPER_S, 1

.set .Lfield_half, secp160r1_fhalf_paper
.set .Lfield_sub, secp160r1_fsub_paper

.set U_POINTER, 12                      ; each points at a number followed by its cofactor
.set V_POINTER, 14
.set R_POINTER, 16
.set CONSTANT, 19
.set FRAME_BYTES, 4 * SECP160R1_BYTES
operand INPUT, ARG2                     ; good only until the first call
operand RESULT, R_POINTER
secp160r1_elements YL, FRAME, FIRST_NUMBER, FIRST_FACTOR, SECOND_NUMBER, SECOND_FACTOR
secp160r1_elements U_POINTER, 0, U, U_FACTOR
secp160r1_elements V_POINTER, 0, V, V_FACTOR

routine secp160r1_finv_paper
    push_pairs U_POINTER, V_POINTER, R_POINTER, YL
    open_frame FRAME_BYTES
    movw    R_POINTER, ARG1
    address_of XL, FIRST_NUMBER
    movw    U_POINTER, XL
    address_of XL, SECOND_NUMBER
    movw    V_POINTER, XL

    copy_operand U, INPUT, SECP160R1_BYTES                  ; U = a
    set_to_one U_FACTOR, SECP160R1_BYTES
    ldi     CONSTANT, 0xFF
    fill_operand V, SECP160R1_BYTES, CONSTANT
    ldi     CONSTANT, 0x7F
    address_of ZL, V
    std     Z+3, CONSTANT                                   ; V = p
    fill_operand V_FACTOR, SECP160R1_BYTES
    jump_if_zero U, SECP160R1_BYTES, .Lfinv_paper_zero      ; no halving would make 0 odd

.Lfinv_paper_step:                      ; V is odd
    address_of ZL, U
    ld      TEMP, Z
    lsr     TEMP
    brcs    .Lfinv_paper_both_odd
.Lfinv_paper_halve:
    field_half U, U                     ; U = U / 2
    field_half U_FACTOR, U_FACTOR       ; U_FACTOR = U_FACTOR / 2
    rjmp    .Lfinv_paper_step

.Lfinv_paper_both_odd:
    compare_operands U, V, SECP160R1_BYTES
    breq    .Lfinv_paper_done           ; they have no common factor, so both are 1
    brsh    .Lfinv_paper_subtract
    movw    XL, U_POINTER               ; make U the larger, by trading pointers
    movw    U_POINTER, V_POINTER
    movw    V_POINTER, XL
.Lfinv_paper_subtract:
    field_sub U, U, V                           ; U = U - V
    field_sub U_FACTOR, U_FACTOR, V_FACTOR      ; U_FACTOR = U_FACTOR - V_FACTOR
    rjmp    .Lfinv_paper_halve          ; odd less odd is even

.Lfinv_paper_zero:
    fill_operand U_FACTOR, SECP160R1_BYTES
.Lfinv_paper_done:
    copy_operand RESULT, U_FACTOR, SECP160R1_BYTES
    close_frame FRAME_BYTES
    pop_pairs U_POINTER, V_POINTER, R_POINTER, YL
    ret
end_routine secp160r1_finv_paper

.endif
