; ed8191_fmul_schoolbook(r, a, b): r = a b in GF(8191^13), from all 169 products of coefficients.
;
; Values:   every coefficient of a, b and r is below p.
; Aliasing: r may be a or b.
; Timing:   constant.
;
; The columns (see common.inc) are summed in registers, three at a time, so that each coefficient
; that is loaded serves three products. A sweep takes a[12] down to a[0]. That brings a column's
; wrapped products first, and their sum is doubled once. Each column is reduced once, at its end.
;
; A column's sum is LOW + 2^8 MIDDLE + 2^16 HIGH, where LOW is a byte and the others are pairs.
; MIDDLE's upper byte overlaps HIGH, and gives carries somewhere to stop. A coefficient's upper
; byte is at most 31, so one product adds less than 2 * 255 * 31 + 256 = 16,066 to MIDDLE. Four fit,
; and then that byte is moved into HIGH. A whole sum is below 25 p^2, so HIGH is below 25,600.

.include "ed8191/schoolbook/common.inc"

.ifndef ED8191_SCHOOLBOOK_FMUL_S
.set ED8191_SCHOOLBOOK_FMUL_S, 1

; Names the registers of a sweep's column 0, 1 or 2.
.macro schoolbook_select lane:req
    .set    LOW, LOWS + \lane
    .set    MIDDLE, MIDDLES + 2 * \lane
    .set    HIGH, HIGHS + 2 * \lane
.endm

; pair += x y, or pair = x y if `first`. The sum must fit.
.macro schoolbook_add_bytes pair:req, x:req, y:req, first=0
    mul     \x, \y
    .if     \first
    movw    \pair, PRODUCT
    .else
    add     \pair, PRODUCT_LOW
    adc     \pair+1, PRODUCT_HIGH
    .endif
.endm

; The column += x y, for two coefficients in pairs. A carry out of MIDDLE's lower byte is left.
.macro schoolbook_add_product x:req, y:req, first:req
    schoolbook_add_bytes HIGH, \x+1, \y+1, \first
    schoolbook_add_bytes MIDDLE, \x+1, \y, \first
    schoolbook_add_bytes MIDDLE, \x, \y+1
    mul     \x, \y
    .if     \first
    mov     LOW, PRODUCT_LOW
    add     MIDDLE, PRODUCT_HIGH
    .else
    add     LOW, PRODUCT_LOW
    adc     MIDDLE, PRODUCT_HIGH
    .endif
.endm

; Places the carry that a[i]'s product left in column k. After every fourth product it also
; empties MIDDLE's upper byte, and after the last wrapped one it does that and doubles the sum.
.macro schoolbook_carry i:req, k:req
    .if     \i > \k
    .set    .Lproducts, ED8191_M - \i
    .else
    .set    .Lproducts, \k + 1 - \i
    .endif

    .if     (\i == \k + 1) || ((.Lproducts % 4 == 0) && (\i > 0))
    adc     HIGH, MIDDLE+1
    adc     HIGH+1, NOUGHT
    clr     MIDDLE+1
    .else
    adc     MIDDLE+1, NOUGHT
    .endif

    .if     \i == \k + 1
    lsl     LOW
    rol     MIDDLE
    rol     HIGH
    rol     HIGH+1
    .endif
.endm

; Sums `width` columns, from `column` upwards. They need neighbouring coefficients of b, and each
; step moves them on by one. So b is read as a stream, from b[column+1] round in a circle, and
; each new coefficient replaces the one that the lowest column has just finished with.
.macro schoolbook_sweep column:req, width:req
    .set    .Lloaded, 0
    .set    .Lstep, 0
    .rept   ED8191_M
    .set    .Li, ED8191_M - 1 - .Lstep
    .if     .Lstep == 0
    .set    FACTOR, A_TOP
    .else
    .set    FACTOR, A_NOW
    mersenne_load A_NOW, Y, .Li
    .endif

    .set    .Llane, 0
    .rept   \width
    .set    .Lplace, .Lstep + .Llane
    .set    B_NOW, B_RING + 2 * (.Lplace % 2)
    .if     .Lplace == .Lloaded
    mersenne_load B_NOW, Z, (\column+1+.Lplace)%ED8191_M
    .set    .Lloaded, .Lloaded + 1
    .endif
    schoolbook_select .Llane
    schoolbook_add_product FACTOR, B_NOW, (.Lstep==0)
    schoolbook_carry .Li, \column+.Llane
    .set    .Llane, .Llane + 1
    .endr

    .set    .Lstep, .Lstep + 1
    .endr
    ldi     EIGHT, 8
.endm

; MIDDLE:LOW = the column's sum mod p, in two bytes. As 2^13 = 1 modulo p, 2^16 is 8.
.macro schoolbook_reduce lane:req
    schoolbook_select \lane
    schoolbook_add_bytes MIDDLE, HIGH+1, EIGHT  ; MIDDLE < 256 + 4 * 16,066 + 800, which fits

    mul     MIDDLE, EIGHT               ; the upper byte of this is bits 13 to 15
    andi    MIDDLE, hi8(ED8191_P)
    add     LOW, PRODUCT_HIGH
    adc     MIDDLE, NOUGHT

    .irp    byte, MIDDLE+1, HIGH        ; both have weight 2^16
    mul     \byte, EIGHT
    add     LOW, PRODUCT_LOW
    adc     MIDDLE, PRODUCT_HIGH
    .endr                               ; at most p + 7 + 2 * 2,040
    mersenne_below_p LOW, MIDDLE
.endm

; Reduces a column and leaves it on the stack, as r may be an operand that is still needed.
.macro schoolbook_park lane:req
    schoolbook_reduce \lane
    push    LOW
    push    MIDDLE
.endm

.set HIGHS, 2                           ; three pairs
.set B_RING, 8                          ; two coefficients of b
.set A_TOP, 12                          ; a[12], with which every sweep begins
.set NOUGHT, 14                         ; 0, as mul overwrites ZERO
.set A_NOW, 15
.set EIGHT, A_NOW + 1                   ; between sweeps
.set LOWS, 17                           ; three bytes
.set MIDDLES, 20                        ; three pairs

routine ed8191_fmul_schoolbook
    schoolbook_begin
    movw    XL, ARG1
    movw    YL, ARG2
    movw    ZL, ARG3
    clr     NOUGHT
    mersenne_load A_TOP, Y, ED8191_M-1

    schoolbook_sweep 0, 1
    schoolbook_park 0
    .irp    column, 1, 4, 7
    schoolbook_sweep \column, 3
    schoolbook_park 0
    schoolbook_park 1
    schoolbook_park 2
    .endr
    schoolbook_sweep 10, 3

    ; The operands are finished with. Write r from the top: these three columns, then the other ten.
    adiw    XL, 2 * ED8191_M
    .irp    lane, 2, 1, 0
    schoolbook_reduce \lane
    st      -X, MIDDLE
    st      -X, LOW
    .endr
    .rept   2 * 10
    pop     TEMP
    st      -X, TEMP
    .endr
    schoolbook_end
end_routine ed8191_fmul_schoolbook

.endif
