; The stack frame in which the curve code works, and field operations on it as statements.
;
; Kernels leave no register alone, so all state lives in the frame, and a place is named by its
; distance from SP. The point subroutines find the frame just above their return address.

.include "lib/chains.inc"
.include "lib/operands.inc"
.include "oef239/inv-kernel.S"
.include "oef239/kernels.S"
.include "oef239/mul-kernel.S"

.ifndef OEF239_WORKSPACE_INC
.set OEF239_WORKSPACE_INC, 1

; Names the places, for the routine that owns the frame (calls=0) or for one that it calls.
.macro oef239_workspace calls:req
    .set    RESULT_AT, FRAME + 2 * \calls                   ; the first argument
    .set    SCALAR_AT, RESULT_AT + 2                        ; the second
    .set    BYTES_UNREAD, SCALAR_AT + 2                     ; of the scalar
    .set    BITS_UNREAD, BYTES_UNREAD + 1
    .set    .Lplace, BITS_UNREAD + 1
    .irp    place, X1, Y1, X2, Y2, T1, T2, SLOPE            ; the running sum, the addend, scratch
    .set    \place, .Lplace
    .set    .Lplace, .Lplace + OEF239_BYTES
    .endr
    .set    OEF239_WORKSPACE_BYTES, .Lplace - RESULT_AT
.endm

; Begins a public routine. Leaves its arguments in their registers, and Y = SP.
.macro oef239_open_workspace
    oef239_workspace calls=0
    push_saved
    push_pairs YL
    open_frame OEF239_WORKSPACE_BYTES
    store_bytes ARG1, 2, Y, RESULT_AT
.endm

.macro oef239_close_workspace
    oef239_find YL
    close_frame OEF239_WORKSPACE_BYTES
    pop_pairs YL
    pop_saved
    clr     ZERO
.endm

; pair = the address of a place. With no place, pair = SP, from which ldd reaches the first few.
.macro oef239_find pair:req, place=0
    in      \pair, SPL
    in      1+\pair, SPH
    add_to_pair \pair, \place
.endm

; Copies the point that the pair `pointer` points to into the frame.
.macro oef239_fetch_point place:req, pointer:req
    oef239_find XL, \place
    movw    ZL, \pointer
    call    oef239_copy_point
.endm

; Copies (X1, Y1) to the routine's result.
.macro oef239_output_point
    oef239_find ZL
    ldd     XL, Z+RESULT_AT
    ldd     XH, Z+RESULT_AT+1
    adiw    ZL, X1
    call    oef239_copy_point
.endm

; Jumps if an element is 0. Not constant-time. Leaves Y = SP.
.macro oef239_jump_if_zero place:req, target:req
    oef239_find YL
    jump_if_zero (YL<<8)+\place, OEF239_BYTES, \target
.endm

.macro oef239_call kernel:req, result:req, left:req, right
    oef239_find YL, \left
    movw    ARG1, YL
    add_to_pair ARG1, \result-\left
    .ifnb   \right
    movw    ZL, YL
    add_to_pair ZL, \right-\left
    .endif
    call    \kernel
.endm

.macro oef239_sub result:req, left:req, right:req
    oef239_call oef239_sub_kernel, \result, \left, \right
.endm

.macro oef239_mul result:req, left:req, right:req
    oef239_call oef239_mul_kernel, \result, \left, \right
.endm

.macro oef239_sqr result:req, value:req
    oef239_call oef239_sqr_kernel, \result, \value
.endm

; result = numerator / value, for a constant numerator modulo 239.
.macro oef239_inv result:req, value:req, numerator=1
    oef239_numerator \numerator
    oef239_call oef239_inv_kernel, \result, \value
.endm

; Takes a constant below 239 from the one coefficient at `place`.
.macro oef239_sub_constant place:req, constant:req
    .set    LEFT, 18
    .set    PRIME, 20
    .set    OUTCOME, 21
    oef239_find ZL, \place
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
    oef239_call oef239_new_x_kernel, X1, T1, \other         ; X1 = T1 - X1 - other x, T1 = old X1 - X1
    oef239_mul T1, SLOPE, T1                                ; T1 = SLOPE * T1
    oef239_sub Y1, T1, Y1                                   ; Y1 = T1 - Y1
.endm

.endif
