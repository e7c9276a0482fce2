; The field GF(2^163): polynomials over GF(2), modulo f = x^163 + x^7 + x^6 + x^3 + 1.
;
; An element is 21 little-endian bytes, and its bit i is the coefficient of x^i. Its degree is below
; 163, so the top five bits are zero. Adding is eor, and nothing ever carries.
;
; The integer multiplier is still of use, as a shifter: mul by 2^n moves a byte up n places and
; delivers both halves of the result, in two cycles.

.include "lib/abi.inc"

.ifndef GF163_FIELD_INC
.set GF163_FIELD_INC, 1

.set GF163_ELEMENT_BYTES, 21
.set GF163_PRODUCT_USED, 41             ; a product has degree below 325, so its byte 41 is zero

; high:low += PRODUCT, as polynomials.
.macro gf163_add_product low:req, high:req
    eor     \low, PRODUCT_LOW
    eor     \high, PRODUCT_HIGH
.endm

; The last step of a reduction, which leaves six terms from x^163 to x^168. Five are in `top`, which
; is byte 20, and the sixth is bit 0 of PRODUCT_HIGH. This takes them out, into `excess`.
; `top` is at r16 or above.
.macro gf163_take_excess excess:req, top:req
    mov     \excess, \top
    lsr     PRODUCT_HIGH
    ror     \excess
    lsr     \excess
    lsr     \excess
    andi    \top, 0x07
.endm

; Puts them back at the bottom: high:low += excess (x^7 + x^6 + x^3 + 1). Changes `excess` and
; `spare`, which is at r16 or above, and clears ZERO.
.macro gf163_fold_excess low:req, high:req, excess:req, spare:req
    eor     \low, \excess
    ldi     \spare, 1<<3
    mul     \excess, \spare
    gf163_add_product \low, \high
    mov     \spare, \excess
    lsl     \spare
    eor     \excess, \spare             ; times x + 1, which still fits a byte
    ldi     \spare, 1<<6
    mul     \excess, \spare
    gf163_add_product \low, \high
    clr     ZERO
.endm

.endif
