; The binary and NAF methods. Each macro defines name(q[42], k[21], p[42]): q = k p.
;
; p and q are x, then y, with all zeros for infinity. p must be in the subgroup of order n, and k
; below n.
; Aliasing: q may be p.
; Timing:   variable. It shows every digit of k.
;
; Both start from infinity, double for each digit from the top down, and add where the digit is not
; 0. They work in the coordinates of lambda.inc, for one inversion on the way in and one on the way
; out. Inversion takes 0 to 0, so infinity goes both ways with no special case.

.include "sect163r2/scalar.inc"
.include "sect163r2/statements.inc"

.ifndef SECT163R2_DOUBLE_AND_ADD_INC
.set SECT163R2_DOUBLE_AND_ADD_INC, 1

; Reserves SUM, BASE and `extra` bytes after them. BASE = p, and SUM = infinity.
.macro b163_open_sum invert:req, extra=0
    .set    Q_POINTER, 10
    .set    P_POINTER, 12
    .set    K_POINTER, 14
    .set    FRAME_BYTES, 5 * B163_BYTES + \extra
    b163_elements P_POINTER, 0, P_X, P_Y
    b163_elements Q_POINTER, 0, Q_X, Q_Y
    b163_elements YL, FRAME, SUM_X, SUM_L, SUM_Z, BASE_X, BASE_L, EXTRA
    push_saved Q_POINTER
    push_pairs YL
    open_frame FRAME_BYTES
    movw    Q_POINTER, ARG1
    movw    K_POINTER, ARG2
    movw    P_POINTER, ARG3

    copy_operand BASE_X, P_X, B163_BYTES
    call_with \invert, BASE_L, P_X      ; l = 1 / x
    b163_mul BASE_L, BASE_L, P_Y        ; l = y / x
    b163_add BASE_L, BASE_L, P_X        ; l = x + y / x
    fill_operand SUM_X, 3*B163_BYTES
.endm

; q = SUM, as x and y.
.macro b163_close_sum invert:req
    call_with \invert, SUM_Z, SUM_Z     ; T = 1 / Z
    b163_mul Q_X, SUM_X, SUM_Z          ; x = X / Z
    b163_mul Q_Y, SUM_L, SUM_Z          ; y = L / Z = l
    b163_add Q_Y, Q_Y, Q_X              ; y = l + x
    b163_mul Q_Y, Q_Y, Q_X              ; y = x (l + x)
    close_frame FRAME_BYTES
    pop_pairs YL
    pop_saved Q_POINTER
.endm

; The digits are k's bits, and half of them are 1.
.macro b163_binary name:req, invert:req, double:req, add:req
    .set    BIT_MASK, 16
    .set    BITS_LEFT, 17
routine \name
    b163_open_sum \invert
    movw    ZL, K_POINTER
    b163_first_bit ZL
.Lnext_bit\@:
    call_with \double, SUM_X, SUM_X
    b163_read_bit TEMP
    breq    .Ladded\@
    call_with \add, SUM_X, SUM_X, BASE_X
.Ladded\@:
    b163_next_bit .Lnext_bit\@
    b163_close_sum \invert
    ret
end_routine \name
.endm

; The digits are 1, 0 and -1, from recode.S, and only a third of them are not 0.
.macro b163_naf name:req, invert:req, double:req, add:req
    .set    DIGITS_LEFT, 16
    .set    DIGIT, 18
routine \name
    b163_open_sum \invert, 2*B163_BYTES+B163_BITS
    .set    MINUS_BASE, EXTRA
    .set    DIGITS, EXTRA + 2 * B163_BYTES
    operand SCALAR, K_POINTER

    copy_operand MINUS_BASE, BASE_X, 2*B163_BYTES
    address_of ZL, MINUS_BASE
    ldd     TEMP, Z+B163_BYTES
    ldi     DIGIT, 1
    eor     TEMP, DIGIT
    std     Z+B163_BYTES, TEMP          ; -(x, l) is (x, l + 1)

    call_with sect163r2_recode_naf, DIGITS, SCALAR
    address_of ZL, DIGITS
    add_to_pair ZL, B163_BITS
    movw    K_POINTER, ZL               ; from here on, it walks down the digits
    ldi     DIGITS_LEFT, B163_BITS
.Lnext_digit\@:
    call_with \double, SUM_X, SUM_X
    movw    ZL, K_POINTER
    ld      DIGIT, -Z
    movw    K_POINTER, ZL
    tst     DIGIT
    breq    .Ladded\@
    brmi    .Lsubtract\@
    call_with \add, SUM_X, SUM_X, BASE_X
    rjmp    .Ladded\@
.Lsubtract\@:
    call_with \add, SUM_X, SUM_X, MINUS_BASE
.Ladded\@:
    dec     DIGITS_LEFT
    brne    .Lnext_digit\@
    b163_close_sum \invert
    ret
end_routine \name
.endm

.endif
