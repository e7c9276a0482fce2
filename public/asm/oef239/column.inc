; One column of a product: its byte products are added up, and reduced modulo 239 only once.
;
; As t^17 = 2, column k takes a[i] b[j] once where i + j = k, and twice where i + j = k + 17. The
; products that wrap round come first, so that one doubling of the sum serves them all.
;
; The sum is the pair `sum`, at r16 or above, and the byte `top`, which counts its overflows. It is
; at most 33 * 238^2, so top is at most 28.

.include "oef239/field.inc"

.ifndef OEF239_COLUMN_INC
.set OEF239_COLUMN_INC, 1

.set OEF239_TOP_WEIGHT, 65536 % OEF239_P                    ; 50
.set OEF239_THRESHOLD, 14                                   ; see oef239_estimate_quotient

; Adds left * right to a column. The first product is just moved in, and `top` must then be 0.
; NOUGHT holds 0, as mul overwrites ZERO.
.macro oef239_accumulate sum:req, top:req, left:req, right:req, started=1
    mul     \left, \right
    .if     \started
    add     \sum, PRODUCT_LOW
    adc     1+\sum, PRODUCT_HIGH
    adc     \top, NOUGHT
    .else
    movw    \sum, PRODUCT
    .endif
.endm

.macro oef239_double_column sum:req, top:req
    lsl     \sum
    rol     1+\sum
    rol     \top
.endm

; The reduction has four steps, of 17 cycles in all. Each needs one constant in a register.
; Below, the pair's bytes are called high and low.

; Step 1: 256 = 17 mod 239. Taking away 239 high leaves 17 high + low, at most 4,590.
.macro oef239_fold_high sum:req, prime:req
    mul     1+\sum, \prime
    sub     \sum, PRODUCT_LOW
    sbc     1+\sum, PRODUCT_HIGH
.endm

; Step 2: 65536 = 50 mod 239. Adding 50 top makes at most 5,990, so high is at most 23.
.macro oef239_fold_top sum:req, top:req, top_weight:req
    mul     \top, \top_weight
    add     \sum, PRODUCT_LOW
    adc     1+\sum, PRODUCT_HIGH
.endm

; Step 3: high = q, such that the pair less 239 q is from -239 to 238. high + 1 will do for a pair
; below 0x0EF0, and high + 2 from 0x0E01 to 0x1BFF. The line is drawn between them, at 0x0E0E.
.macro oef239_estimate_quotient sum:req, threshold:req
    cp      \sum, \threshold
    cpc     1+\sum, \threshold
    sbci    1+\sum, -2
.endm

; Step 4: result = the column mod 239. The high byte of 239 q is just the one that q replaced, so
; the low bytes alone give the difference and its sign. `result` is any register but low.
.macro oef239_take_remainder result:req, sum:req, prime:req
    mul     1+\sum, \prime
    sub     \sum, PRODUCT_LOW
    oef239_undo_borrow \result, \sum, \prime
.endm

; For code that has a register to spare for each constant.
.macro oef239_load_constants
    clr     NOUGHT
    ldi     PRIME, OEF239_P
    ldi     TOP_WEIGHT, OEF239_TOP_WEIGHT
    ldi     THRESHOLD, OEF239_THRESHOLD
.endm

; All four steps, with those constants.
.macro oef239_reduce_column result:req, sum:req, top:req
    oef239_fold_high \sum, PRIME
    oef239_fold_top \sum, \top, TOP_WEIGHT
    oef239_estimate_quotient \sum, THRESHOLD
    oef239_take_remainder \result, \sum, PRIME
.endm

.endif
