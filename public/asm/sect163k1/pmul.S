; void sect163k1_pmul_fast(uint8_t q[42], const uint8_t k[21], const uint8_t p[42])
;
; q = k * p, for 0 <= k < n. Both points are affine. p has order n, or is infinity: all zero.
; Aliasing: q may be p.
; Timing:   depends on k, whose digits can be read from it.
;
; k is written in base tau (reduce-scalar.S, recode.S), and Horner's rule does the rest. This is
; double-and-add with the Frobenius map, three squarings, in the place of each doubling.
;
; No addition meets infinity, or an equal or opposite point. If one did, what is left of the
; remainder at that digit would be 0, once or twice the digit, modulo delta. But the remainder is
; too small to differ from those by a multiple of delta, so it would equal one of them. It is odd,
; which rules out 0 and twice the digit, and it is the digit itself only at the top.

.include "lib/abi.inc"
.include "lib/operands.inc"
.include "sect163k1/steps.S"
.include "sect163k1/table.S"

.ifndef SECT163K1_PMUL_S
.set SECT163K1_PMUL_S, 1

.set DIGIT, 24
.set POSITION, 25

; DIGIT = the digit at STEP, and the zero flag says whether it is 0.
.macro tau_read_digit
    find_place ZL
    ldd     POSITION, Z+STEP
    mov     TEMP, POSITION
    lsr     TEMP
    lsr     TEMP
    clr     ZERO
    add     ZL, TEMP
    adc     ZH, ZERO
    add_to_pair ZL, DIGITS
    ld      DIGIT, Z
    eor     POSITION, DIGIT
    andi    POSITION, 3
    cpse    POSITION, ZERO
    clr     DIGIT                       ; the byte's digit is one of the other three
    asr     DIGIT
    asr     DIGIT
.endm

; (X2, Y2) = the point that DIGIT stands for. Changes every register.
tau_workspace 1
subroutine sect163k1_look_up
    bst     DIGIT, 7
    sbrc    DIGIT, 7
    neg     DIGIT
    lsr     DIGIT
    ldi     COUNTER, SECT163K1_POINT_BYTES
    mul     DIGIT, COUNTER
    find_place ZL, PX
    add     ZL, PRODUCT_LOW
    adc     ZH, PRODUCT_HIGH
    find_place XL, X2
    call    sect163k1_copy_point
    brtc    1f
    tau_add Y2, Y2, X2                  ; -(x, y) = (x, x + y)
1:  ret
end_routine sect163k1_look_up

tau_workspace 0
.set FRAME_BASE, 16                     ; SP, for as long as only the avr-gcc ABI is called
operand SUM_Z, FRAME_BASE, Z1
operand BASE_X, FRAME_BASE, PX
operand RECODED, FRAME_BASE, DIGITS
operand REDUCED, FRAME_BASE, X1
operand RESULT, ARG1

routine sect163k1_pmul_fast
    open_workspace WORKSPACE_END
    store_bytes ARG1, 2, Y, RESULT_AT
    ldi     POSITION, SECT163K1_DIGITS
    std     Y+STEP, POSITION
    std     Y+PROJECTIVE, ZERO
    movw    FRAME_BASE, YL
    address_of XL, BASE_X
    movw    ZL, ARG3
    call    sect163k1_copy_point
    jump_if_zero BASE_X, SECT163K1_BYTES, .Lpmul_tau_infinity

    address_of ARG1, REDUCED
    call    sect163k1_reduce_scalar
    call_with sect163k1_recode, RECODED, REDUCED

.Lpmul_tau_top:
    step_down POSITION, STEP, .Lpmul_tau_infinity
    tau_read_digit
    breq    .Lpmul_tau_top
    rjmp    .Lpmul_tau_start

.Lpmul_tau_infinity:
    load_bytes ARG1, 2, Y, RESULT_AT
    fill_operand RESULT, SECT163K1_POINT_BYTES
    rjmp    .Lpmul_tau_return

    ; The sum starts as the top digit's point.
.Lpmul_tau_start:
    call    sect163k1_make_table
    tau_read_digit
    call    sect163k1_look_up
    find_place FRAME_BASE
    find_place XL, X1
    find_place ZL, X2
    call    sect163k1_copy_point
    clr     ZERO
    set_to_one SUM_Z, SECT163K1_BYTES

.Lpmul_tau_next:
    step_down POSITION, STEP, .Lpmul_tau_affine
    call    sect163k1_frobenius_step
    tau_read_digit
    breq    .Lpmul_tau_next
    call    sect163k1_look_up
    call    sect163k1_add_step
    rjmp    .Lpmul_tau_next

.Lpmul_tau_affine:
    tau_inv Z1, Z1                      ; Z1 = 1/Z
    tau_mul X1, X1, Z1                  ; x = X/Z
    tau_sqr Z1, Z1                      ; Z1 = 1/Z^2
    tau_mul Y1, Y1, Z1                  ; y = Y/Z^2
    recall  XL, RESULT_AT, 2
    find_place ZL, X1
    call    sect163k1_copy_point

.Lpmul_tau_return:
    close_workspace y_is_sp=1
    ret
end_routine sect163k1_pmul_fast

.endif
