; Arithmetic in GF(2^163) as one-line statements, result first, on operands (see lib/operands.inc).
;
; The point routines are written once and built for each multiplier. Before each, b163_use says
; whose multiplication and squaring the statements call. B-163 is NIST's name for sect163r2, the
; curve y^2 + xy = x^3 + x^2 + b.
;
; A serial multiplier leaves the CPU idle for longer than an addition takes. So the formulas put
; each addition between the beginning and the finish of a product that does not depend on it, where
; it costs nothing. With any other multiplier, a product is done as soon as it is begun.

.include "lib/operands.inc"
.include "gf163/fadd.S"

.ifndef SECT163R2_STATEMENTS_INC
.set SECT163R2_STATEMENTS_INC, 1

.set B163_BYTES, 21
.set B163_BITS, 163                     ; of an element, and also of n

; With background=1, the file must also include begin.S.
.macro b163_use multiply:req, square:req, background=0
    .set    .Lb163_background, \background
    .set    .Lb163_mul, \multiply
    .set    .Lb163_sqr, \square
.endm

.macro b163_add result:req, left:req, right:req
    call_with sect163r2_fadd_paper, \result, \left, \right
.endm

.macro b163_mul result:req, left:req, right:req
    call_with .Lb163_mul, \result, \left, \right
.endm

.macro b163_sqr result:req, value:req
    call_with .Lb163_sqr, \result, \value
.endm

; Until b163_finish, only additions may follow, and none may use `result` or change an input.
.macro b163_begin_mul result:req, left:req, right:req
    .if     .Lb163_background
    call_with sect163r2_begin_product, \result, \left, \right
    .else
    b163_mul \result, \left, \right
    .endif
.endm

.macro b163_begin_sqr result:req, value:req
    .if     .Lb163_background
    b163_begin_mul \result, \value, \value
    .else
    b163_sqr \result, \value
    .endif
.endm

.macro b163_finish
    .if     .Lb163_background
    gfmul_wait
    .endif
.endm

; Names elements that lie one after another, starting `offset` bytes above `pointer`.
.macro b163_elements pointer:req, offset:req, names:vararg
    operand_row B163_BYTES, \pointer, \offset, \names
.endm

.endif
