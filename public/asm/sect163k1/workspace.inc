; The stack frame of the scalar multiplication, and field operations on it as statements.
;
; A kernel leaves no register alone, so all state lives in the frame, and a place is named by its
; distance from SP. Subroutines need no pointers: the frame begins just above their return address.

.include "lib/abi.inc"
.include "lib/chains.inc"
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
    .set    .Lplace, FRAME + 2 * \calls
    tau_places 1, STEP                                      ; the position of the current digit
    tau_places 1, PROJECTIVE                                ; 0 until the first addition: Z1 is 1
    tau_places 2, RESULT_AT
    tau_places SECT163K1_BYTES, X1, Y1, Z1                  ; the sum: x = X1/Z1, y = Y1/Z1^2
    tau_places SECT163K1_BYTES, X2, Y2                      ; the affine point to be added
    tau_places SECT163K1_BYTES, T1
    tau_places SECT163K1_DIGIT_BYTES, DIGITS
    tau_places SECT163K1_BYTES, PX, PY                      ; the table: P, then the other digits
    tau_places SECT163K1_POINT_BYTES, P3, P5, P7, P9, P11, P13, P15, P17
    .set    WORKSPACE_BYTES, .Lplace - STEP
.endm

.macro tau_places size:req, names:vararg
    .irp    place, \names
    .set    \place, .Lplace
    .set    .Lplace, .Lplace + \size
    .endr
.endm

; pair = the address of a place. With no place, pair = SP, from which ldd reaches the first few.
.macro tau_find pair:req, place=0
    in      \pair, SPL
    in      1+\pair, SPH
    add_to_pair \pair, \place
.endm

.macro tau_call kernel:req, result:req, left:req, right
    tau_find YL, \left
    movw    ARG1, YL
    add_to_pair ARG1, (\result)-(\left)
    .ifnb   \right
    movw    ZL, YL
    add_to_pair ZL, (\right)-(\left)
    .endif
    call    \kernel
.endm

.macro tau_add result:req, left:req, right:req
    tau_call gf163_add_kernel, \result, \left, \right
.endm

.macro tau_mul result:req, left:req, right:req
    tau_call gf163_mul_kernel, \result, \left, \right
.endm

.macro tau_sqr result:req, value:req
    tau_call gf163_sqr_kernel, \result, \value
.endm

.macro tau_inv result:req, value:req
    tau_call gf163_inv_kernel, \result, \value
.endm

; Adds 1 to an element, which is to flip its lowest bit.
.macro tau_add_one place:req
    tau_find ZL, \place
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
