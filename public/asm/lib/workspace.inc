; A workspace: a stack frame of named places, for code that calls kernels.
;
; A kernel is a subroutine that saves no registers. It takes its result's address in ARG1, and its
; operands' in Y and Z. No pointer survives it but SP, so its caller keeps all state in the frame,
; and names each place by its distance from SP:
;
;     begin_places FRAME
;     places  1, STEP
;     places  20, X1, Y1
;
;     open_workspace NEXT_PLACE
;     call_kernel some_mul_kernel, X1, X1, Y1
;     close_workspace
;
; The owner's subroutines need no pointers either. A call pushes a return address, so they find the
; same places that much further from SP. Nothing else may be on the stack while a place is found.
;
; A `pair` or `register` here is at r16 or above.

.include "lib/abi.inc"
.include "lib/chains.inc"
.include "lib/chip.inc"

.ifndef LIB_WORKSPACE_INC
.set LIB_WORKSPACE_INC, 1

; Begins a layout at `start`, as seen from `calls` calls below the routine that owns the frame.
.macro begin_places start:req, calls=0
    .set    NEXT_PLACE, (\start) + RETURN_ADDRESS_BYTES * (\calls)
.endm

; Names the next places, each of `size` bytes. NEXT_PLACE is then just above them.
.macro places size:req, names:vararg
    .irp    place, \names
    .set    \place, NEXT_PLACE
    .set    NEXT_PLACE, NEXT_PLACE + \size
    .endr
.endm

; Begins a routine that C can call: saves Y and the registers from `first` up, and reserves the
; places below `limit`. Leaves the arguments in their registers, and Y = SP.
.macro open_workspace limit:req, first=FIRST_SAVED
    .set    .Lworkspace_bytes, \limit - FRAME
    .set    .Lworkspace_first, \first
    push_saved .Lworkspace_first
    push_pairs YL
    open_frame .Lworkspace_bytes
.endm

; Undoes the last open_workspace above it in the source, and clears ZERO. Where Y is known to
; equal SP already, y_is_sp=1 spares reading it.
.macro close_workspace y_is_sp=0
    .if     \y_is_sp == 0
    find_place YL
    .endif
    close_frame .Lworkspace_bytes
    pop_pairs YL
    pop_saved .Lworkspace_first
    clr     ZERO
.endm

; pair = the address of a place. With no place, pair = SP, from which ldd reaches 63 bytes.
.macro find_place pair:req, place=0
    in      \pair, SPL
    in      1+\pair, SPH
    add_to_pair \pair, \place
.endm

; pair = the address of item `index` (a register) of an array of `size`-byte items at `place`.
; Uses mul, and so changes PRODUCT.
.macro find_item pair:req, place:req, size:req, index:req
    ldi     \pair, \size
    mul     \pair, \index
    find_place \pair, \place
    add     \pair, PRODUCT_LOW
    adc     1+\pair, PRODUCT_HIGH
.endm

; pair += offset, or -= with sub and sbc, for an offset in a register. A secret may choose a place
; so, as every address takes the same time on a chip without a cache. Clears ZERO.
.macro move_pointer pair:req, offset:req, first=add, rest=adc
    clr     ZERO
    \first  \pair, \offset
    \rest   1+\pair, ZERO
.endm

; The next three are for places within that reach. They leave Y = SP.

; Reads a place into `count` registers.
.macro recall register:req, place:req, count=1
    find_place YL
    load_bytes 0+\register, \count, Y, \place
.endm

; Takes 1 from a counter, and leaves it in `register`. Sets the carry flag if the counter was 0.
.macro count_down register:req, place:req
    recall  \register, \place
    subi    \register, 1
    std     Y+\place, \register
.endm

; The same, but a counter that was 0 stays 0, and the code branches to `finished`.
.macro step_down register:req, place:req, finished:req
    recall  \register, \place
    subi    \register, 1
    brcs    \finished
    std     Y+\place, \register
.endm

; Points ARG1, Y and Z at a kernel's result and operands. With no `right`, Z is left alone.
.macro point_at result:req, left:req, right
    find_place YL, \left
    movw    ARG1, YL
    add_to_pair ARG1, (\result)-(\left)
    .ifnb   \right
    movw    ZL, YL
    add_to_pair ZL, (\right)-(\left)
    .endif
.endm

.macro call_kernel kernel:req, result:req, left:req, right
    point_at \result, \left, \right
    call    \kernel
.endm

.endif
