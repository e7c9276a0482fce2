; static void secp160r1_table_to_affine_paper(uint8_t table[7][60]);
;
; Replaces the X and Y of each Jacobian point by its affine x and y. None may be infinity.
; Timing:   variable, as the inversion is.
;
; Montgomery's trick lets all the points share one inversion. Going up the table, keep the running
; products C[i] = Z[0] ... Z[i]. Invert the last. Then, going down, peel off one Z at a time:
;
;     1 / Z[i] = C[i-1] / C[i]          1 / C[i-1] = Z[i] / C[i]
;
; So every inversion but one is traded for three multiplications.

.include "lib/abi.inc"
.include "lib/operands.inc"
.include "secp160r1/formulas.inc"
.include "secp160r1/paper/fmul.S"
.include "secp160r1/paper/finv.S"

.ifndef SECP160R1_TABLE_TO_AFFINE_PAPER_S
.set SECP160R1_TABLE_TO_AFFINE_PAPER_S, 1

.set .Lfield_mul, secp160r1_fmul_paper
.set .Lfield_inv, secp160r1_finv_paper

.set POINTS, 7
.set POINT_POINTER, 12                  ; at point i
.set C_POINTER, 14                      ; at C[i-1]
.set POINTS_LEFT, 16
.set FRAME_BYTES, (3 + POINTS) * SECP160R1_BYTES
secp160r1_elements POINT_POINTER, 0, X1, Y1, Z1
secp160r1_elements C_POINTER, 0, C_BEFORE, C_HERE
secp160r1_elements YL, FRAME, T1, T2, INVERSE, C_FIRST

; Moves a pointer that is below r16, and so cannot take a constant itself.
.macro table_to_affine_move pointer:req, bytes:req
    movw    XL, \pointer
    add_to_pair XL, \bytes
    movw    \pointer, XL
.endm

; Makes point i affine, given 1 / Z1. Changes T2.
.macro table_to_affine_scale reciprocal:req
    field_mul  T2, \reciprocal, \reciprocal ; T2 = 1 / Z1^2
    field_mul  X1, X1, T2                   ; X1 = X1 / Z1^2
    field_mul  T2, T2, \reciprocal          ; T2 = 1 / Z1^3
    field_mul  Y1, Y1, T2                   ; Y1 = Y1 / Z1^3
.endm

subroutine secp160r1_table_to_affine_paper
    push_saved POINT_POINTER
    push_pairs YL
    open_frame FRAME_BYTES
    movw    POINT_POINTER, ARG1
    address_of XL, C_FIRST
    movw    C_POINTER, XL
    copy_operand C_FIRST, Z1, SECP160R1_BYTES

    ldi     POINTS_LEFT, POINTS - 1
.Ltable_to_affine_paper_up:
    table_to_affine_move POINT_POINTER, SECP160R1_JACOBIAN_BYTES
    field_mul  C_HERE, C_BEFORE, Z1     ; C[i] = C[i-1] Z1
    table_to_affine_move C_POINTER, SECP160R1_BYTES
    dec     POINTS_LEFT
    brne    .Ltable_to_affine_paper_up

    field_inv  INVERSE, C_BEFORE        ; INVERSE = 1 / C[6]

    ldi     POINTS_LEFT, POINTS - 1
.Ltable_to_affine_paper_down:
    table_to_affine_move C_POINTER, -SECP160R1_BYTES
    field_mul  T1, INVERSE, C_BEFORE    ; T1 = C[i-1] / C[i] = 1 / Z1
    field_mul  INVERSE, INVERSE, Z1     ; INVERSE = Z1 / C[i] = 1 / C[i-1]
    table_to_affine_scale T1
    table_to_affine_move POINT_POINTER, -SECP160R1_JACOBIAN_BYTES
    dec     POINTS_LEFT
    breq    .Ltable_to_affine_paper_first
    rjmp    .Ltable_to_affine_paper_down

.Ltable_to_affine_paper_first:
    table_to_affine_scale INVERSE       ; C[0] is the first point's Z
    close_frame FRAME_BYTES
    pop_pairs YL
    pop_saved POINT_POINTER
    ret
end_routine secp160r1_table_to_affine_paper

.endif
