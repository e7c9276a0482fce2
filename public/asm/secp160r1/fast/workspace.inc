; The stack frame in which the fast curve code works, and field operations on it as statements.
;
; A kernel leaves no register alone, so all state lives in the frame, and the frame is found from
; SP. Every scalar multiplication lays its frame out in the same way. Its subroutines therefore
; need no pointers: they know that the workspace begins just above their return address.
;
; A place is named by its distance from SP. Field elements are lazy (see linear.inc).

.include "lib/abi.inc"
.include "lib/chains.inc"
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
    .set    .Lplace, FRAME + 2 * \calls
    secp160r1_places 1, STEP, SUBSTEP                       ; loop counters
    secp160r1_places 2, RESULT_AT, SCALAR_AT, SECOND_SCALAR_AT
    secp160r1_places SECP160R1_BYTES, X1, Y1, Z1            ; the running sum, Jacobian
    secp160r1_places SECP160R1_BYTES, X2, Y2                ; the point to be added
    secp160r1_places SECP160R1_BYTES, T1, T2
    secp160r1_places SECP160R1_MOST_DIGITS, DIGITS          ; the recoded scalar
    .set    MULTIPLES, .Lplace                              ; P, 3P, 5P and so on
    .set    T3, X2                      ; every formula has done with (X2, Y2) before it needs these
    .set    T4, Y2
.endm

.macro secp160r1_places size:req, names:vararg
    .irp    place, \names
    .set    \place, .Lplace
    .set    .Lplace, .Lplace + \size
    .endr
.endm

; Begins a routine whose frame ends just below the place `limit`, and keeps its first two arguments.
.macro secp160r1_open_workspace limit:req
    .set    .Lworkspace_bytes, \limit - FRAME
    push_saved
    push_pairs YL
    open_frame .Lworkspace_bytes
    store_bytes ARG1, 2, Y, RESULT_AT
    store_bytes ARG2, 2, Y, SCALAR_AT
.endm

.macro secp160r1_close_workspace
    find_place YL
    close_frame .Lworkspace_bytes
    pop_pairs YL
    pop_saved
    clr     ZERO
.endm

; pair = the address of a place. With no place, pair = SP, from which ldd reaches the first few.
.macro find_place pair:req, place=0
    in      \pair, SPL
    in      1+\pair, SPH
    add_to_pair \pair, \place
.endm

; pair = the address of item `index` (a register) of an array of `size`-byte items at `place`.
; Changes PRODUCT.
.macro find_item pair:req, place:req, size:req, index:req
    ldi     \pair, \size
    mul     \pair, \index
    find_place \pair, \place
    add     \pair, PRODUCT_LOW
    adc     1+\pair, PRODUCT_HIGH
.endm

; Reads one of the first few places into `count` registers. Leaves Y = SP.
.macro recall register:req, place:req, count=1
    find_place YL
    load_bytes 0+\register, \count, Y, \place
.endm

; Takes 1 from a counter, and leaves it in `register`, at r16 or above. Sets the carry flag if the
; counter was 0. Leaves Y = SP.
.macro count_down register:req, place:req
    recall  \register, \place
    subi    \register, 1
    std     Y+\place, \register
.endm

.macro call_kernel kernel:req, result:req, left:req, right
    find_place YL, \left
    movw    ARG1, YL
    add_to_pair ARG1, \result-\left
    .ifnb   \right
    movw    ZL, YL
    add_to_pair ZL, \right-\left
    .endif
    call    \kernel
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
