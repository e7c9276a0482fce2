; opf_mul16(r, a, c, u, s): r = a * c mod p, for a 16-bit c passed by value.
;
; Operand and result are below R, not always below p. r may be a. Constant-time. Nothing is
; divided by R, so a value in Montgomery form stays in it.
;
; Write a * c = h * 2^k + low, where h has 32 bits, and h = q * u + rest. As u * 2^k = -1 mod p,
; the result is rest * 2^k + low - q. Unless h is 0, the rest is taken from 1 to u, not from 0 to
; u - 1. Then the result cannot be negative, and needs no correction.

.include "opf/field.inc"

.ifndef OPF_MUL16_S
.set OPF_MUL16_S, 1

; Multiplies the next byte. The 16 bits that are carried on come back with their registers swapped.
.macro opf_mul16_byte low:req, high:req
    ld      BYTE, X+
    mul     BYTE, FACTOR
    add     \low, PRODUCT_LOW
    adc     \high, PRODUCT_HIGH
    st      Z+, \low
    clr     \low
    rol     \low
    mul     BYTE, FACTOR+1
    add     \high, PRODUCT_LOW
    adc     \low, PRODUCT_HIGH
.endm

routine opf_mul16
    .set    FACTOR, ARG3
    .set    REST, 22                    ; a pair: the top of h, and then the remainder
    .set    BYTE, 24
    .set    LEFT, 25                    ; turns to go

    movw    XL, ARG2
    movw    ZL, ARG1
    clear_bytes REST, 2
    mov     LEFT, OPF_WORDS
.Lopf_mul16_multiply:
    .rept   2
    opf_mul16_byte REST, REST+1
    opf_mul16_byte REST+1, REST
    .endr
    dec     LEFT
    brne    .Lopf_mul16_multiply
    clr     ZERO

    .set    BITS, 20                    ; a pair, just below REST: h shifts out as q shifts in
    .set    MASK, 24
    .set    MASKED, XL                  ; a pair
    .set    NONZERO, TEMP               ; -1, or 0 if h is 0

    ld      BITS+1, -Z
    ld      BITS, -Z
    cp      ZERO, BITS
    .irp    byte, 1, 2, 3
    cpc     ZERO, BITS+\byte
    .endr
    sbc     NONZERO, NONZERO
    continue_chain sbc, BITS, 4         ; h - 1, or 0

; Long division, 17 bits of it. Each step subtracts u, and adds it back under a mask. That
; addition carries just when the quotient's bit is 0.
    ldi     LEFT, 17
    clr     MASK
    rjmp    .Lopf_mul16_subtract
.Lopf_mul16_divide:
    chain   adc, adc, BITS, BITS, 4
    clr     MASK
    rol     MASK
.Lopf_mul16_subtract:
    chain   sub, sbc, REST, OPF_U, 2
    sbc     MASK, ZERO
    movw    MASKED, OPF_U
    and     MASKED, MASK
    and     MASKED+1, MASK
    chain   add, adc, REST, MASKED, 2
    dec     LEFT
    brne    .Lopf_mul16_divide

    .set    BIT_16, 24                  ; of q
    chain   adc, adc, BITS, BITS, 2
    sbc     BIT_16, BIT_16
    inc     BIT_16
    com     BITS
    com     BITS+1
    sub     REST, NONZERO
    sbc     REST+1, NONZERO

; Back to the bottom of r, to subtract q.
    mov     LEFT, OPF_WORDS
    dec     LEFT
    mov     TEMP, LEFT
    add     TEMP, OPF_WORDS
    lsl     TEMP                        ; 4s - 2
    sub     ZL, TEMP
    sbc     ZH, ZERO
    opf_ripple sub, 1, Z+, Z, BITS
    opf_ripple sbc, 1, Z+, Z, BITS+1
.Lopf_mul16_borrow:
    opf_ripple sbc, 1, Z+, Z, BIT_16
    opf_ripple sbc, 3, Z+, Z
    clr     BIT_16
    dec     LEFT
    brne    .Lopf_mul16_borrow
    continue_chain sbc, REST, 2
    store_bytes REST, 2, Z
    ret
end_routine opf_mul16

.endif
