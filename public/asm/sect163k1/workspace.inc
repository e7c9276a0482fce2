; The stack frame of the scalar multiplication, and field operations on it as statements.
; lib/workspace.inc explains places and kernels.

.include "lib/workspace.inc"
.include "gf163-fast/add-kernel.S"
.include "gf163-fast/inv-kernel.S"
.include "gf163-fast/mul-kernel.S"
.include "gf163-fast/sqr-kernel.S"
.include "sect163k1/recode.S"

.ifndef SECT163K1_WORKSPACE_INC
.set SECT163K1_WORKSPACE_INC, 1

.set SECT163K1_BYTES, 21
.set SECT163K1_POINT_BYTES, 2 * SECT163K1_BYTES

; Names the places, for the routine that owns the frame (calls=0) or for one that it calls.
.macro tau_workspace calls:req
    begin_places FRAME, \calls
    places  1, STEP                                         ; the position of the current digit
    places  1, PROJECTIVE                                   ; 0 until the first addition: Z1 is 1
    places  2, RESULT_AT
    places  SECT163K1_BYTES, X1, Y1, Z1                     ; the sum: x = X1/Z1, y = Y1/Z1^2
    places  SECT163K1_BYTES, X2, Y2                         ; the affine point to be added
    places  SECT163K1_BYTES, T1
    places  SECT163K1_DIGIT_BYTES, DIGITS
    places  SECT163K1_BYTES, PX, PY                         ; the table: P, then the other digits
    places  SECT163K1_POINT_BYTES, P3, P5, P7, P9, P11, P13, P15, P17
    .set    WORKSPACE_END, NEXT_PLACE
.endm

.macro tau_add result:req, left:req, right:req
    call_kernel gf163_add_kernel, \result, \left, \right
.endm

.macro tau_mul result:req, left:req, right:req
    call_kernel gf163_mul_kernel, \result, \left, \right
.endm

.macro tau_sqr result:req, value:req
    call_kernel gf163_sqr_kernel, \result, \value
.endm

.macro tau_inv result:req, value:req
    call_kernel gf163_inv_kernel, \result, \value
.endm

; Adds 1 to an element, which is to flip its lowest bit.
.macro tau_add_one place:req
    find_place ZL, \place
    ld      TEMP, Z
    ldi     COUNTER, 1
    eor     TEMP, COUNTER
    st      Z, TEMP
.endm

; Copies a point from Z to X.
subroutine sect163k1_copy_point
    .rept   SECT163K1_POINT_BYTES
    ld      TEMP, Z+
    st      X+, TEMP
    .endr
    ret
end_routine sect163k1_copy_point

.endif
