; The stack frame in which the curve code works, and field operations on it as statements.
; lib/workspace.inc explains places and kernels.

.include "lib/operands.inc"
.include "lib/workspace.inc"
.include "oef239/inv-kernel.S"
.include "oef239/kernels.S"
.include "oef239/mul-kernel.S"

.ifndef OEF239_WORKSPACE_INC
.set OEF239_WORKSPACE_INC, 1

; Names the places, for the routine that owns the frame (calls=0) or for one that it calls.
.macro oef239_workspace calls:req
    begin_places FRAME, \calls
    places  2, RESULT_AT, SCALAR_AT                         ; the first two arguments
    places  1, BYTES_UNREAD, BITS_UNREAD                    ; of the scalar
    places  OEF239_BYTES, X1, Y1                            ; the running sum
    places  OEF239_BYTES, X2, Y2                            ; the point to be added
    places  OEF239_BYTES, T1, T2, SLOPE
.endm

; Begins a public routine. Leaves its arguments in their registers, and Y = SP.
.macro oef239_open_workspace
    oef239_workspace calls=0
    open_workspace NEXT_PLACE
    store_bytes ARG1, 2, Y, RESULT_AT
.endm

; Copies the point that the pair `pointer` points to into the frame.
.macro oef239_fetch_point place:req, pointer:req
    find_place XL, \place
    movw    ZL, \pointer
    call    oef239_copy_point
.endm

; Copies (X1, Y1) to the routine's result.
.macro oef239_output_point
    find_place ZL
    ldd     XL, Z+RESULT_AT
    ldd     XH, Z+RESULT_AT+1
    adiw    ZL, X1
    call    oef239_copy_point
.endm

; Jumps if an element is 0. Not constant-time. Leaves Y = SP.
.macro oef239_jump_if_zero place:req, target:req
    find_place YL
    jump_if_zero (YL<<8)+\place, OEF239_BYTES, \target
.endm

.macro oef239_sub result:req, left:req, right:req
    call_kernel oef239_sub_kernel, \result, \left, \right
.endm

.macro oef239_mul result:req, left:req, right:req
    call_kernel oef239_mul_kernel, \result, \left, \right
.endm

.macro oef239_sqr result:req, value:req
    call_kernel oef239_sqr_kernel, \result, \value
.endm

; result = numerator / value, for a constant numerator modulo 239.
.macro oef239_inv result:req, value:req, numerator=1
    oef239_numerator \numerator
    call_kernel oef239_inv_kernel, \result, \value
.endm

; Takes a constant below 239 from the one coefficient at `place`.
.macro oef239_sub_constant place:req, constant:req
    .set    LEFT, 18
    .set    PRIME, 20
    .set    OUTCOME, 21
    find_place ZL, \place
    ldi     PRIME, OEF239_P
    ld      LEFT, Z
    subi    LEFT, \constant
    oef239_undo_borrow OUTCOME, LEFT, PRIME
    st      Z, OUTCOME
.endm

; The end of a doubling and of an addition. A line with the slope SLOPE passes through (X1, Y1) and
; a point whose x is `other`. (X1, Y1) = the reflection of the third point where it meets the curve.
.macro oef239_third_point other:req
    oef239_sqr T1, SLOPE                                    ; T1 = SLOPE^2
    call_kernel oef239_new_x_kernel, X1, T1, \other         ; X1 = T1 - X1 - other x, T1 = old X1 - X1
    oef239_mul T1, SLOPE, T1                                ; T1 = SLOPE * T1
    oef239_sub Y1, T1, Y1                                   ; Y1 = T1 - Y1
.endm

.endif
