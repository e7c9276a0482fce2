; GF(239^17): polynomials in t with 17 coefficients modulo 239, where t^17 = 2. An element is 17
; bytes, lowest coefficient first, each below 239. No carry passes from one to the next.
;
; The field and the methods are those of Kumar's thesis, chapter 3, which ran them on an 8051.
;
; A kernel is a field operation that saves no registers and leaves junk in ZERO. It takes the
; address of its result in ARG1, and those of its operands in Y and Z.

.include "lib/abi.inc"

.ifndef OEF239_FIELD_INC
.set OEF239_FIELD_INC, 1

.set OEF239_P, 239
.set OEF239_BYTES, 17
.set OEF239_POINT_BYTES, 2 * OEF239_BYTES

; Follows a subtraction whose true result is from -239 to 238, and brings that into range:
; result = difference, plus 239 if it borrowed. `prime` holds 239, and the three registers differ.
.macro oef239_undo_borrow result:req, difference:req, prime:req
    sbc     \result, \result            ; all ones after a borrow
    and     \result, \prime
    add     \result, \difference
.endm

; result = left - right mod 239, for `left` below 239 and `right` at most 239. Changes `left`.
.macro oef239_subtract result:req, left:req, right:req, prime:req
    sub     \left, \right
    oef239_undo_borrow \result, \left, \prime
.endm

; The element at X = the one at Y, plus or minus the one at Z. Changes r18 to r21, X, Y and Z.
.macro oef239_coefficientwise sign:req
    .set    LEFT, 18
    .set    RIGHT, 19
    .set    PRIME, 20
    .set    OUTCOME, 21
    ldi     PRIME, OEF239_P
    .rept   OEF239_BYTES
    ld      LEFT, Y+
    ld      RIGHT, Z+
    .ifc    \sign, plus                 ; a + b = a - (239 - b), and a borrow is the easier test
    neg     RIGHT
    add     RIGHT, PRIME
    .endif
    oef239_subtract OUTCOME, LEFT, RIGHT, PRIME
    st      X+, OUTCOME
    .endr
.endm

.endif
