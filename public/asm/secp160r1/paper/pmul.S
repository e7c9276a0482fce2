; void secp160r1_pmul_paper(uint8_t q[40], const uint8_t k[21], const uint8_t p[40]);
;
; q = k * p, for any k. Both points are affine: x, y, with all zeros for infinity. p must be on the
; curve or be infinity; that is not checked.
; Aliasing: q may be p.
; Timing:   variable. Only a 1 bit costs an addition, so the sequence of calls spells out k.
;
; The left-to-right binary method, as in Uhsadel, "Comparison of Low-Power Public Key Cryptography
; on MICAz 8-Bit Micro Controller", section 4.2.3. SUM is p times the bits of k read so far.
; Reading one more bit doubles SUM, and adds p if the bit is 1. SUM is Jacobian, so the only
; inversion is at the end. Leading zeros cost little, as doubling infinity returns at once.

.include "lib/abi.inc"
.include "lib/operands.inc"
.include "secp160r1/formulas.inc"
.include "secp160r1/paper/pdouble.S"
.include "secp160r1/paper/padd.S"
.include "secp160r1/paper/to-affine.S"

.ifndef SECP160R1_PMUL_PAPER_S
.set SECP160R1_PMUL_PAPER_S, 1

.set SECP160R1_SCALAR_BYTES, 21         ; the group order has 161 bits

.set K_BITS, 9                          ; the unread bits of the current byte, next one on top
.set K_POINTER, 10
.set P_POINTER, 12
.set Q_POINTER, 14
.set BYTES_LEFT, 16
.set BITS_LEFT, 17
.set FRAME_BYTES, SECP160R1_JACOBIAN_BYTES
operand POINT_P, P_POINTER
operand POINT_Q, Q_POINTER
operand SUM, YL, FRAME

routine secp160r1_pmul_paper
    push_saved K_BITS
    push_pairs YL
    open_frame FRAME_BYTES
    movw    Q_POINTER, ARG1
    movw    K_POINTER, ARG2
    movw    P_POINTER, ARG3
    fill_operand SUM, SECP160R1_JACOBIAN_BYTES              ; SUM = infinity
    ldi     BYTES_LEFT, SECP160R1_SCALAR_BYTES

.Lpmul_paper_byte:
    movw    ZL, K_POINTER
    add     ZL, BYTES_LEFT
    adc     ZH, ZERO
    ld      K_BITS, -Z                  ; the highest byte not yet read
    ldi     BITS_LEFT, 8
.Lpmul_paper_bit:
    call_with secp160r1_pdouble_paper, SUM, SUM             ; SUM = 2 SUM
    lsl     K_BITS
    brcc    .Lpmul_paper_next           ; this branch is what gives k away
    call_with secp160r1_padd_paper, SUM, SUM, POINT_P       ; SUM = SUM + P
.Lpmul_paper_next:
    dec     BITS_LEFT
    brne    .Lpmul_paper_bit
    dec     BYTES_LEFT
    brne    .Lpmul_paper_byte

    call_with secp160r1_to_affine_paper, POINT_Q, SUM       ; Q = SUM
    close_frame FRAME_BYTES
    pop_pairs YL
    pop_saved K_BITS
    ret
end_routine secp160r1_pmul_paper

.endif
