; Field operations on places, as statements. With GLV_FAST at 0 they call the looped library, and
; change r16 besides what avr-gcc allows. At 1 they call glv160's kernels, and change everything.
;
; Elements are in Montgomery form, x R mod p with R = 2^bits, and need only be below R.

.include "glv/places.inc"

.ifndef GLV_FIELD_INC
.set GLV_FIELD_INC, 1

.macro glv_call looped:req, kernel:req, result:req, left:req, right
    glv_address ARG1, \result
    .if     GLV_FAST
    glv_address YL, \left
    .ifnb   \right
    glv_address ZL, \right
    .endif
    call    \kernel
    .else
    glv_address ARG2, \left
    .ifnb   \right
    glv_address ARG3, \right
    .endif
    ldi     r18, lo8(GLV_U)
    ldi     r19, hi8(GLV_U)
    ldi     r16, GLV_BYTES / 4
    call    \looped
    .endif
.endm

.macro glv_add result:req, left:req, right:req
    glv_call opf_add, glv160_add_kernel, \result, \left, \right
.endm

.macro glv_sub result:req, left:req, right:req
    glv_call opf_sub, glv160_quick_sub_kernel, \result, \left, \right
.endm

.macro glv_mul result:req, left:req, right:req
    glv_call opf_mul, glv160_mul_kernel, \result, \left, \right
.endm

.macro glv_sqr result:req, value:req
    glv_call opf_sqr, glv160_sqr_kernel, \result, \value
.endm

; The inverse as a plain number, which takes no account of Montgomery form.
.macro glv_inv result:req, value:req
    glv_call opf_inv, glv160_inv_kernel, \result, \value
.endm

.macro glv_normalise result:req, value:req
    glv_call opf_normalise, glv160_normalise_kernel, \result, \value
.endm

; The two below are single kernels in the fast code, which keep their value in registers.

; result = 3/2 value. The two must differ.
.macro glv_three_halves result:req, value:req
    glv_call glv_half, glv160_three_halves_kernel, \result, \value
    .if     GLV_FAST == 0
    glv_add \result, \result, \value
    .endif
.endm

; result = left - 2 right, and then left = right - result. All three must differ.
.macro glv_sub_twice result:req, left:req, right:req
    glv_call opf_sub, glv160_sub_twice_kernel, \result, \left, \right
    .if     GLV_FAST == 0
    glv_sub \result, \result, \right
    glv_sub \left, \right, \result
    .endif
.endm

.endif
