; opf_mul(r, a, b, u, s): r = a * b / R mod p, the Montgomery product.
;
; Operands and result are below R, not always below p. r may be a or b. Constant-time.
;
; fips.inc explains the method. In each column X walks up a while Y walks down b. The columns grow
; from one word product to s, which is the middle one, and shrink to one again.

.include "opf/fips.inc"

.ifndef OPF_MUL_S
.set OPF_MUL_S, 1

routine opf_mul
    fips_registers
    .set    SPAN, ZL                    ; the column's length in bytes, less 1 so that 256 fits
    .set    COLUMNS, ZH                 ; those left in the low half
    .set    SIZE, FACTOR                ; in the high half, a column's length in bytes

    fips_enter
    mov     COLUMNS, OPF_WORDS
    ldi     SPAN, 3
    movw    XL, ARG2
    movw    YL, ARG3
    mov     STOP, YL
    adiw    YL, 4
    fips_clear

; Columns 0 to s - 1, which give Q. Each ends at the bottom of b.
.Lopf_mul_low:
    fips_begin_product 1
    rjmp    .Lopf_mul_begun
.Lopf_mul_product:
    fips_begin_product
.Lopf_mul_begun:
    fips_finish_product
    cpse    YL, STOP
    rjmp    .Lopf_mul_product
    dec     COLUMNS
    breq    .Lopf_mul_middle
    fips_push_quotient
    fips_shift
    sec
    sbc     XL, SPAN
    sbc     XH, NIL
    subi    SPAN, -4                    ; sets the carry, which makes up the 1
    adc     YL, SPAN
    adc     YH, NIL
    rjmp    .Lopf_mul_low

; Column s - 1 is the first that u reaches.
.Lopf_mul_middle:
    mov     STOP, XL
    add     YL, SPAN
    adc     YH, NIL
    adiw    YL, 1
    mov     SIZE, SPAN
    subi    SIZE, 3
    fips_find_quotient SIZE
    fips_reduce
    fips_push_quotient
    push    SIZE                        ; for fips_leave

; Columns s to 2s - 2, which give the result. Each ends at the top of a.
.Lopf_mul_high:
    push    SIZE
    sub     XL, SIZE
    sbc     XH, NIL
    fips_shift
    fips_reduce 1
    fips_products XL
    fips_keep_word
    pop     SIZE
    add     YL, SIZE
    adc     YH, NIL
    subi    SIZE, 4
    cpse    SIZE, NIL
    rjmp    .Lopf_mul_high

    fips_leave
end_routine opf_mul

.endif
