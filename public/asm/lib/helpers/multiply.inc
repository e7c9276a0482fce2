; Products of 16, 32 and 64 bits. None has a branch, so each takes the same time for all values.

#include "common.inc"

; Adds x * y to the number at `low`, with the carry going as far as `bytes` from there.
.macro add_product x:req, y:req, low:req, bytes:req
    mul     \x, \y
    add     \low, PRODUCT_LOW
    .if     \bytes > 1
    adc     1+\low, PRODUCT_HIGH
    .endif
    .if     \bytes > 2
    eor     ZERO, ZERO                  ; keeps the carry
    adc     2+\low, ZERO
    .endif
    .if     \bytes > 3
    adc     3+\low, ZERO
    .endif
.endm

; Sets a register to 0xFF if the top bit of `top` is set, and to 0 if not.
.macro sign_mask mask:req, top:req
    mov     \mask, \top
    lsl     \mask
    sbc     \mask, \mask
.endm

; A signed factor that was taken as unsigned is too large by 2^16 if it is negative. This takes
; the other factor from the product's upper half then.
.macro correct_for_sign signed:req, other:req
    sign_mask TEMP, 1+\signed
    mov     ZERO, TEMP
    and     TEMP, \other
    and     ZERO, 1+\other
    sub     2+RESULT, TEMP
    sbc     3+RESULT, ZERO
    clr     ZERO
.endm

.set FACTOR, 18
.set RESULT, 22

#ifdef WANT___umulhisi3
; r25:r22 = r19:r18 * X, both unsigned. Changes nothing else.
helper __umulhisi3
    mul     FACTOR, XL
    movw    RESULT, PRODUCT_LOW
    mul     1+FACTOR, XH
    movw    2+RESULT, PRODUCT_LOW
    add_product FACTOR, XH, 1+RESULT, 3
    add_product 1+FACTOR, XL, 1+RESULT, 3
    ret
#endif

#ifdef WANT___usmulhisi3
; r25:r22 = unsigned r19:r18 * signed X. Changes nothing else.
helper __usmulhisi3
    call    __umulhisi3
    correct_for_sign XL, FACTOR
    ret
#endif

#ifdef WANT___mulhisi3
; r25:r22 = r19:r18 * X, both signed. Changes nothing else.
helper __mulhisi3
    call    __usmulhisi3
    correct_for_sign FACTOR, XL
    ret
#endif

#ifdef WANT___muluhisi3
; r25:r22 = r21:r18 * unsigned X. Changes nothing else.
helper __muluhisi3
    call    __umulhisi3
    add_product 2+FACTOR, XL, 2+RESULT, 2
    add_product 2+FACTOR, XH, 3+RESULT, 1
    add_product 3+FACTOR, XL, 3+RESULT, 1
    clr     ZERO
    ret
#endif

#ifdef WANT___mulohisi3
; r25:r22 = r21:r18 * (X - 2^16), which is X with ones above it. Changes nothing else.
helper __mulohisi3
    call    __muluhisi3
    upward  sub, sbc, 2, 2+RESULT, FACTOR
    ret
#endif

#ifdef WANT___mulshisi3
; r25:r22 = r21:r18 * signed X. Changes nothing else.
helper __mulshisi3
    call    __muluhisi3
    correct_for_sign XL, FACTOR
    ret
#endif

#ifdef WANT___mulsi3
; r25:r22 *= r21:r18. Changes X. The upper half of r25:r22 reaches only the result's upper half.
helper __mulsi3
    movw    XL, RESULT
    save    2, 2+RESULT
    call    __muluhisi3
    restore 2, XL
    add_product FACTOR, XL, 2+RESULT, 2
    add_product FACTOR, XH, 3+RESULT, 1
    add_product 1+FACTOR, XL, 3+RESULT, 1
    clr     ZERO
    ret
#endif

; The lowest 8 bytes of a product, column by column. Each finished byte waits on the stack until
; the factors are no longer needed, and ends in r25:r18. Changes X and Z.
.macro product_by_columns a:req, b:req, bytes:req
    .set    LOW, ZL                     ; the column's sum, in three registers that take turns
    .set    MIDDLE, ZH
    .set    HIGH, XL
    .set    NIL, XH
    clr     ZL
    clr     ZH
    movw    XL, ZL
    .irp    column, 0, 1, 2, 3, 4, 5, 6, 7
    .irp    i, 0, 1, 2, 3, 4, 5, 6, 7
    .if     (\i < \bytes) && (\i <= \column) && (\column - \i < \bytes)
    mul     \a + \i, \b + \column - \i
    add     LOW, PRODUCT_LOW
    adc     MIDDLE, PRODUCT_HIGH
    adc     HIGH, NIL
    .endif
    .endr
    push    LOW
    clr     LOW
    .set    EMPTIED, LOW
    .set    LOW, MIDDLE
    .set    MIDDLE, HIGH
    .set    HIGH, EMPTIED
    .endr
    restore 8, 18
    clr     ZERO
.endm

#ifdef WANT___umulsidi3
; r25:r18 = r25:r22 * r21:r18, both unsigned. Changes X and Z.
helper __umulsidi3
    product_by_columns 22, 18, 4
    ret
#endif

#ifdef WANT___mulsidi3
; r25:r18 = r25:r22 * r21:r18, both signed. Changes X and Z. It is the unsigned product, less each
; factor times 2^32 where the other is negative.
.set EXCESS, 14

helper __mulsidi3
    save    4, EXCESS
    movw    EXCESS, 18
    movw    2+EXCESS, 20
    sign_mask TEMP, 25
    each_with and, 4, EXCESS, TEMP
    movw    XL, 22
    movw    ZL, 24
    sign_mask TEMP, 21
    each_with and, 2, XL, TEMP
    each_with and, 2, ZL, TEMP
    upward  add, adc, 2, EXCESS, XL
    upward  adc, adc, 2, 2+EXCESS, ZL
    call    __umulsidi3
    upward  sub, sbc, 4, 22, EXCESS
    restore 4, EXCESS
    ret
#endif

#ifdef WANT___muldi3
; r25:r18 *= r17:r10. An ordinary function, which changes X and Z.
helper __muldi3
    product_by_columns 18, 10, 8
    ret
#endif
