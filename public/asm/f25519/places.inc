; For code that keeps field elements in a workspace (lib/workspace.inc).

.include "lib/workspace.inc"
.include "f25519/field.inc"

.ifndef F25519_PLACES_INC
.set F25519_PLACES_INC, 1

; Copies an element from X to Z, and leaves both just above it, and its top byte in TEMP.
; Changes `counter`.
.macro f25519_copy counter:req
    ldi     \counter, F25519_BYTES
.Lcopy\@:
    ld      TEMP, X+
    st      Z+, TEMP
    dec     \counter
    brne    .Lcopy\@
.endm

; The element at Z = 1. Changes TEMP and `counter`.
.macro f25519_set_one counter:req
    ldi     \counter, 1
    st      Z+, \counter
    clr     TEMP
    ldi     \counter, F25519_BYTES - 1
.Lzero\@:
    st      Z+, TEMP
    dec     \counter
    brne    .Lzero\@
.endm

; Brings a place that is below 2p to below p.
.macro f25519_normalise_at place:req
    find_place ZL, \place
    call    f25519_normalise
.endm

; pair += offset, a register. A secret may choose a place so, as every address takes the same time.
.macro f25519_move_on pair:req, offset:req
    clr     ZERO
    add     \pair, \offset
    adc     1+\pair, ZERO
.endm

; The element at the pointer kept in `result` = numerator / denominator, below p, or 0 if that
; divides by 0. The denominator is below 2p. Both are changed. Leaves every bit of the result
; gathered in ARG1.
.macro f25519_deliver_quotient result:req, numerator:req, denominator:req
    f25519_normalise_at \denominator
    call_kernel f25519_inv_kernel, \denominator, \denominator
    call_kernel f25519_mul_kernel, \numerator, \numerator, \denominator
    f25519_normalise_at \numerator
    recall  XL, \result, 2
    clr     ARG1
    ldi     ARG2, F25519_BYTES
.Ldeliver\@:
    ld      TEMP, Z+
    st      X+, TEMP
    or      ARG1, TEMP
    dec     ARG2
    brne    .Ldeliver\@
.endm

.endif
