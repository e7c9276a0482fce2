; void secp160r1_pmul_window4(uint8_t q[40], const uint8_t k[21], const uint8_t p[40]);
;
; q = k * p, for any k. Both points are affine: x, y, with all zeros for infinity. p must be on the
; curve or be infinity; that is not checked.
; Aliasing: q may be p.
; Timing:   variable. The sequence of calls shows where each window of k ends.
;
; A sliding window of width 4, as in the slides of Paar, Poschmann and Uhsadel, "An Efficient
; General Purpose Elliptic Curve Cryptography Module for Ubiquitous Sensor Networks".
;
; Every bit of k still costs a doubling, but the additions are gathered. A window opens at a 1 bit,
; and takes up to four bits, ending on a 1. Its bits are an odd digit below 16, and at its last bit
; that multiple of p is added from a table:
;
;     k         1 0 1 1 0 0 1 1 0 0 0 1 0 1 0 1
;     windows  [1 0 1 1]   [1 1]     [1 0 1] [1]
;     adds           11p      3p          5p   p
;
; That is one addition for about five bits, not for two. The table is made affine first, so that
; they can all be mixed additions.

.include "lib/abi.inc"
.include "lib/operands.inc"
.include "secp160r1/formulas.inc"
.include "secp160r1/paper/pdouble.S"
.include "secp160r1/paper/padd.S"
.include "secp160r1/paper/odd-multiples.S"
.include "secp160r1/paper/table-to-affine.S"
.include "secp160r1/paper/to-affine.S"

.ifndef SECP160R1_PMUL_WINDOW4_S
.set SECP160R1_PMUL_WINDOW4_S, 1

.set SECP160R1_SCALAR_BYTES, 21         ; the group order has 161 bits

.set DIGIT, 6                           ; the value of the open window
.set WINDOW_LEFT, 7                     ; how many of its bits are unread; 0 if none is open
.set K_AHEAD, 8                         ; the bits that follow those in K_BITS
.set K_BITS, 9                          ; the next eight bits of k, the first on top
.set K_POINTER, 10
.set P_POINTER, 12
.set Q_POINTER, 14
.set BYTES_LEFT, 16
.set BITS_LEFT, 17
.set NIBBLE, 18
.set LENGTH, 19
.set FRAME_BYTES, (1 + SECP160R1_ODD_MULTIPLES) * SECP160R1_JACOBIAN_BYTES
operand POINT_P, P_POINTER
operand POINT_Q, Q_POINTER
operand SUM, YL, FRAME
operand TABLE, YL, FRAME+SECP160R1_JACOBIAN_BYTES
operand TABLE_FROM_3P, YL, FRAME+2*SECP160R1_JACOBIAN_BYTES
operand MULTIPLE, ZL

; Loads the highest byte of k not yet read, and the one below it. Below byte 0 there are zeros, so
; no window can run off the end.
.macro window4_load_byte
    movw    ZL, K_POINTER
    add     ZL, BYTES_LEFT
    adc     ZH, ZERO
    ld      K_BITS, -Z
    clr     K_AHEAD
    cpi     BYTES_LEFT, 1
    breq    .Lloaded\@
    ld      K_AHEAD, -Z
.Lloaded\@:
.endm

; Opens a window at the top of K_BITS, which is a 1: four bits, less any zeros at their end.
.macro window4_open
    mov     NIBBLE, K_BITS
    swap    NIBBLE
    andi    NIBBLE, 0x0F
    ldi     LENGTH, 4
.Ltrim\@:
    mov     DIGIT, NIBBLE
    mov     WINDOW_LEFT, LENGTH
    dec     LENGTH
    lsr     NIBBLE
    brcc    .Ltrim\@                    ; that digit was even, so try one bit fewer
.endm

; Points MULTIPLE at DIGIT * p, which is entry floor(DIGIT / 2) of the table.
.macro window4_look_up
    lsr     DIGIT
    ldi     LENGTH, SECP160R1_JACOBIAN_BYTES
    mul     DIGIT, LENGTH
    address_of ZL, TABLE
    add     ZL, PRODUCT_LOW
    adc     ZH, PRODUCT_HIGH
    clr     ZERO
.endm

routine secp160r1_pmul_window4
    push_saved DIGIT
    push_pairs YL
    open_frame FRAME_BYTES
    movw    Q_POINTER, ARG1
    movw    K_POINTER, ARG2
    movw    P_POINTER, ARG3
    fill_operand SUM, SECP160R1_JACOBIAN_BYTES              ; SUM = infinity
    jump_if_zero POINT_P, SECP160R1_AFFINE_BYTES, .Lpmul_window4_done

    call_with secp160r1_odd_multiples_paper, TABLE, POINT_P ; TABLE = P, 3 P, ..., 15 P
    address_of ARG1, TABLE_FROM_3P
    call    secp160r1_table_to_affine_paper                 ; TABLE = the same points, affine
    copy_operand TABLE, POINT_P, SECP160R1_AFFINE_BYTES     ; P came affine, and needs no work

    clr     WINDOW_LEFT
    ldi     BYTES_LEFT, SECP160R1_SCALAR_BYTES
.Lpmul_window4_byte:
    window4_load_byte
    ldi     BITS_LEFT, 8
.Lpmul_window4_bit:
    call_with secp160r1_pdouble_paper, SUM, SUM             ; SUM = 2 SUM
    tst     WINDOW_LEFT
    brne    .Lpmul_window4_inside
    tst     K_BITS
    brpl    .Lpmul_window4_next         ; a 0 between windows
    window4_open
.Lpmul_window4_inside:
    dec     WINDOW_LEFT
    brne    .Lpmul_window4_next
    window4_look_up
    call_with secp160r1_padd_paper, SUM, SUM, MULTIPLE      ; SUM = SUM + DIGIT P
.Lpmul_window4_next:
    lsl     K_AHEAD
    rol     K_BITS
    dec     BITS_LEFT
    brne    .Lpmul_window4_bit
    dec     BYTES_LEFT
    brne    .Lpmul_window4_byte

.Lpmul_window4_done:
    call_with secp160r1_to_affine_paper, POINT_Q, SUM       ; Q = SUM
    close_frame FRAME_BYTES
    pop_pairs YL
    pop_saved DIGIT
    ret
end_routine secp160r1_pmul_window4

.endif
