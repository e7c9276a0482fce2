; The element at ARG1 = c / a, for a at Y and a constant c modulo 239. If a is 0, so is the result.
; oef239_numerator sets c, which costs next to nothing and saves a doubling its factors of 3 and 2.
; Aliasing: the result must not be a, as it also serves as scratch. Y is kept.
; Timing:   constant. There is no branch, and flash takes the same time at every address.
;
; Itoh and Tsujii's method, as in Kumar's Algorithm 3.1. Let e = p + p^2 + ... + p^16. Then a^e a is
; the norm of a, which is a plain number modulo 239, and 1/a = a^e / norm. Written in base p, e is
; sixteen ones and a zero. A Frobenius map shifts such an exponent, so that each multiplication
; doubles the run of ones. The running power stays in registers throughout.

.include "oef239/frobenius.S"
.include "oef239/mul-kernel.S"

.ifndef OEF239_INV_KERNEL_S
.set OEF239_INV_KERNEL_S, 1

.set OEF239_P_INVERSE, 15               ; 15 * 239 = 1 mod 256

; Sets c for the next call. It is passed as 256^2 c, since it goes through oef239_scale twice.
.macro oef239_numerator c:req
    ldi     ARG2, 65536 * (\c) % OEF239_P
.endm

; value = value * factor / 256 mod 239. For one product, Montgomery's reduction is quicker than
; folding: take away the multiple of 239 that has the same low byte, and keep the high byte.
.macro oef239_scale value:req, factor:req
    mul     \value, \factor
    mov     HIGH_BYTE, PRODUCT_HIGH
    mul     PRODUCT_LOW, P_INVERSE
    mul     PRODUCT_LOW, PRIME
    oef239_subtract \value, HIGH_BYTE, PRODUCT_HIGH, PRIME
.endm

; The held element B = B^(p^k) B. The element at Z is overwritten with the old B.
.macro oef239_double_run k:req
    store_bytes OEF239_HELD, OEF239_BYTES, Z
    movw    XL, ZL
    oef239_frobenius \k
    movw    ZL, XL
    call    oef239_mul_held
.endm

routine oef239_inv_kernel
    .set    PAGE, 19
    .set    COEFFICIENT, 19
    .set    HIGH_BYTE, 19
    .set    SUM, 20
    .set    FACTOR, 20
    .set    TOP, 22
    .set    NORM, 22
    .set    NOUGHT, 23
    .set    PRIME, 24
    .set    TOP_WEIGHT, 25
    .set    P_INVERSE, 25
    .set    THRESHOLD, 30

    push    ARG2
    push_pairs YL, ARG1
    load_bytes OEF239_HELD, OEF239_BYTES, Y
    oef239_frobenius 1                  ; B = a^10, in base p
    movw    ZL, YL
    call    oef239_mul_held             ; B = a^11, in base p
    pop_pairs ZL
    oef239_double_run 2                 ; B = a^1111, in base p
    oef239_double_run 4                 ; B = a^11111111, in base p
    oef239_double_run 8                 ; B = a^1111111111111111, in base p
    movw    XL, ZL
    oef239_frobenius 1                  ; B = a^e

    pop_pairs YL                        ; of B a, only column 0 is not zero
    oef239_load_constants
    clr     TOP
    .set    .Lrow, 1
    .rept   OEF239_BYTES - 1
    ldd     COEFFICIENT, Y+.Lrow
    oef239_accumulate SUM, TOP, OEF239_HELD+OEF239_BYTES-.Lrow, COEFFICIENT, .Lrow-1
    .set    .Lrow, .Lrow + 1
    .endr
    oef239_double_column SUM, TOP
    ld      COEFFICIENT, Y
    oef239_accumulate SUM, TOP, OEF239_HELD, COEFFICIENT
    oef239_reduce_column NORM, SUM, TOP

    oef239_look_up NORM, oef239_subfield_inverses
    ldi     P_INVERSE, OEF239_P_INVERSE
    pop     FACTOR
    oef239_scale FACTOR, NORM           ; FACTOR = 256 c / norm
    .set    .Lrow, 0
    .rept   OEF239_BYTES
    oef239_scale OEF239_HELD+.Lrow, FACTOR
    st      X+, OEF239_HELD+.Lrow
    .set    .Lrow, .Lrow + 1
    .endr
    ret
end_routine oef239_inv_kernel

.endif
