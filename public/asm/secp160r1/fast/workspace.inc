; The stack frame in which the fast curve code works, and field operations on it as statements.
;
; Every scalar multiplication lays out the same places (see lib/workspace.inc), so they can share
; their subroutines. Field elements are lazy (see linear.inc).

.include "lib/workspace.inc"
.include "secp160r1/field.inc"
.include "secp160r1/fast/add-kernel.S"
.include "secp160r1/fast/copy.S"
.include "secp160r1/fast/mul-kernel.S"
.include "secp160r1/fast/normalise-kernel.S"
.include "secp160r1/fast/sqr-kernel.S"
.include "secp160r1/fast/sub-kernel.S"

.ifndef SECP160R1_WORKSPACE_INC
.set SECP160R1_WORKSPACE_INC, 1

.set SECP160R1_ENTRY_BYTES, 2 * SECP160R1_BYTES             ; a table holds affine points
.set SECP160R1_MOST_DIGITS, 168         ; one for each bit of 21 bytes

; Names the places, for the routine that owns the frame (calls=0) or for one that it calls.
.macro secp160r1_workspace calls:req
    begin_places FRAME, \calls
    places  1, STEP, SUBSTEP                                ; loop counters
    places  2, RESULT_AT, SCALAR_AT, SECOND_SCALAR_AT
    places  SECP160R1_BYTES, X1, Y1, Z1                     ; the running sum, Jacobian
    places  SECP160R1_BYTES, X2, Y2                         ; the point to be added
    places  SECP160R1_BYTES, T1, T2
    places  SECP160R1_MOST_DIGITS, DIGITS                   ; the recoded scalar
    .set    MULTIPLES, NEXT_PLACE                           ; P, 3P, 5P and so on
    .set    T3, X2                      ; every formula has done with (X2, Y2) before it needs these
    .set    T4, Y2
.endm

; Begins a routine whose frame ends just below the place `limit`, and keeps its first two arguments.
.macro secp160r1_open_workspace limit:req
    open_workspace \limit
    store_bytes ARG1, 2, Y, RESULT_AT
    store_bytes ARG2, 2, Y, SCALAR_AT
.endm

.macro lazy_add result:req, left:req, right:req
    call_kernel secp160r1_add_kernel, \result, \left, \right
.endm

.macro lazy_sub result:req, left:req, right:req
    call_kernel secp160r1_sub_kernel, \result, \left, \right
.endm

.macro lazy_mul result:req, left:req, right:req
    call_kernel secp160r1_mul_kernel, \result, \left, \right
.endm

.macro lazy_sqr result:req, value:req
    call_kernel secp160r1_sqr_kernel, \result, \value
.endm

; Whoever uses one of these three includes its kernel.
.macro lazy_inv result:req, value:req
    call_kernel secp160r1_inv_kernel, \result, \value
.endm

.macro lazy_three_halves result:req, value:req
    call_kernel secp160r1_three_halves_kernel, \result, \value
.endm

; result = left - 2 right, and then left = result - right.
.macro lazy_sub_twice result:req, left:req, right:req
    call_kernel secp160r1_sub_twice_kernel, \result, \left, \right
.endm

; Writes a value, fully reduced, `offset` bytes into the routine's result.
.macro lazy_output offset:req, value:req
    recall  ARG1, RESULT_AT, 2
    add_to_pair ARG1, \offset
    add_to_pair YL, \value
    call    secp160r1_normalise_kernel
.endm

; Sets a field element to a constant below 256. Changes X, ZL and ZERO.
.macro set_element place:req, constant:req
    find_place XL, \place
    ldi     ZL, \constant
    call    secp160r1_set_element
.endm

; (X1, Y1, Z1) = (X2, Y2, 1).
.macro secp160r1_start_sum
    find_place XL, X1
    find_place ZL, X2
    call    secp160r1_copy_point
    set_element Z1, 1
.endm

.endif
