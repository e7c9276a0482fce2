; void sect163k1_reduce_scalar(uint8_t remainder[22], const uint8_t k[21])
;
; remainder = (r0, r1), in two's complement, with r0 - r1 tau = k modulo delta. k is below n.
; Aliasing: none.
; Timing:   constant.
;
; The Frobenius map tau(x, y) = (x^2, y^2) acts on points like a complex number with
; tau^2 = tau - 2. Its 163rd power is the identity, and delta = (tau^163 - 1) / (tau - 1)
; = d0 + d1 tau sends every point of order n to infinity. So k may be reduced modulo delta, which
; leaves it with 163 digits in base tau where it would have had 326.
;
; The quotient k / delta is k (d0 + d1 - d1 tau) / n. Its two parts are rounded to q0 - q1 tau.
; Dividing by n is multiplying by a constant scaled by 2^176, so each part ends within
; 1/2 + 2^-14 of the truth, and the remainder's absolute value is at most 1.001 * 2^81.

.include "lib/abi.inc"
.include "lib/chains.inc"
.include "lib/operands.inc"

.ifndef SECT163K1_REDUCE_SCALAR_S
.set SECT163K1_REDUCE_SCALAR_S, 1

.set SECT163K1_SCALAR_BYTES, 21
.set SECT163K1_HALF_BYTES, 11           ; each of q0, q1, r0 and r1
.set SECT163K1_FACTOR_BYTES, 12         ; each constant

.set FACTOR, 2                          ; r2 to r13
.set SCALAR_POINTER, 14
.set REMAINDER_POINTER, 16
.set MULTIPLIER, 19
.set SUM, 20
.set CARRIED, 21
.set NOTHING, 22                        ; zero, while mul has r1

; Adds FACTOR times the COUNTER bytes at Z to the 12 bytes at X. The result is COUNTER bytes longer.
subroutine sect163k1_add_product
    clr     NOTHING
1:  ld      MULTIPLIER, Z+
    clr     CARRIED
    .set    .Lcolumn, 0
    .rept   SECT163K1_FACTOR_BYTES
    mul     MULTIPLIER, FACTOR+.Lcolumn
    ld      SUM, X
    add     SUM, CARRIED
    adc     PRODUCT_HIGH, NOTHING
    add     SUM, PRODUCT_LOW
    adc     PRODUCT_HIGH, NOTHING
    st      X+, SUM
    mov     CARRIED, PRODUCT_HIGH
    .set    .Lcolumn, .Lcolumn + 1
    .endr
    st      X, CARRIED
    sbiw    XL, SECT163K1_FACTOR_BYTES - 1
    dec     COUNTER
    breq    2f
    rjmp    1b
2:  clr     ZERO
    ret
end_routine sect163k1_add_product

; sum += value * the constant, which is given in 16-bit words, the highest first.
.macro tau_add_product sum:req, value:req, size:req, words:vararg
    .set    .Lpair, FACTOR + SECT163K1_FACTOR_BYTES
    .irp    word, \words
    .set    .Lpair, .Lpair - 2
    set_pair ZL, \word
    movw    .Lpair, ZL
    .endr
    address_of XL, \sum
    address_of ZL, \value
    ldi     COUNTER, \size
    rcall   sect163k1_add_product
.endm

; WIDE += quotient * the constant, which may be negative, modulo 2^96.
.macro tau_add_multiple quotient:req, words:vararg
    tau_add_product WIDE, \quotient, SECT163K1_HALF_BYTES, \words
.endm

; quotient = k * the constant / 2^176, to the nearest integer. Changes WIDE.
.macro tau_quotient quotient:req, words:vararg
    fill_operand WIDE, SECT163K1_FACTOR_BYTES
    tau_add_product WIDE, SCALAR, SECT163K1_SCALAR_BYTES, \words
    address_of XL, WIDE+176/8-1
    address_of ZL, \quotient
    ldi     COUNTER, SECT163K1_HALF_BYTES
    ld      TEMP, X+
    lsl     TEMP                        ; the first bit of the fraction rounds up
.Lround\@:
    ld      TEMP, X+
    adc     TEMP, ZERO
    st      Z+, TEMP
    dec     COUNTER
    brne    .Lround\@
.endm

.set .Lreduce_frame, 2 * SECT163K1_HALF_BYTES + SECT163K1_SCALAR_BYTES + SECT163K1_FACTOR_BYTES
operand QUOTIENT0, YL, FRAME
operand QUOTIENT1, YL, FRAME+SECT163K1_HALF_BYTES
operand WIDE, YL, FRAME+2*SECT163K1_HALF_BYTES
operand SCALAR, SCALAR_POINTER
operand REMAINDER, REMAINDER_POINTER

subroutine sect163k1_reduce_scalar
    push_saved
    push_pairs YL
    open_frame .Lreduce_frame
    movw    REMAINDER_POINTER, ARG1
    movw    SCALAR_POINTER, ARG2

    tau_quotient QUOTIENT0, 0x888D, 0x346B, 0x4909, 0x9CEF, 0x72D3, 0xFB96  ; 2^176 (d0 + d1) / n
    tau_quotient QUOTIENT1, 0x27FD, 0x09AC, 0x5EFF, 0x1004, 0x4AB6, 0x6BF7  ; 2^176 d1 / n

    ; r0 = k - q0 d0 - 2 q1 d1. It is small, so only the low bytes matter.
    copy_operand WIDE, SCALAR, SECT163K1_FACTOR_BYTES
    tau_add_multiple QUOTIENT0, 0xFFFE, 0x7DBF, 0x5504, 0x57D5, 0xCC53, 0x5F89  ; -d0
    tau_add_multiple QUOTIENT1, 0xFFFE, 0xC017, 0xB29D, 0x0807, 0x7FDD, 0xAA4C  ; -2 d1
    copy_operand REMAINDER, WIDE, SECT163K1_HALF_BYTES

    ; r1 = q0 d1 - q1 (d0 + d1).
    fill_operand WIDE, SECT163K1_FACTOR_BYTES
    tau_add_multiple QUOTIENT0, 0x0000, 0x9FF4, 0x26B1, 0x7BFC, 0x4011, 0x2ADA  ; d1
    tau_add_multiple QUOTIENT1, 0xFFFD, 0xDDCB, 0x2E52, 0xDBD9, 0x8C42, 0x34AF  ; -(d0 + d1)
    copy_operand REMAINDER+SECT163K1_HALF_BYTES, WIDE, SECT163K1_HALF_BYTES

    close_frame .Lreduce_frame
    pop_pairs YL
    pop_saved
    ret
end_routine sect163k1_reduce_scalar

.endif
