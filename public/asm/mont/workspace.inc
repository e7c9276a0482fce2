; The stack frame in which the Montgomery-curve code works, and field operations on it as statements.
;
; The same statements run on the looped library or on the fast kernels.
;
; Besides lying in the frame (see lib/workspace.inc), a place may lie behind one of the frame's
; pointers. Its symbol is then MONT_BEHIND * (the pointer's place) + offset, and only mont_find
; can find it.
; A field element is any value below 2^bits, and need not be below p.

.include "lib/workspace.inc"
.include "mont/curves.inc"

.ifndef MONT_WORKSPACE_INC
.set MONT_WORKSPACE_INC, 1

.set MONT_BEHIND, 0x400
.set MONT_ARG4, 18                      ; the looped library takes u here,
.set MONT_ARG5, 16                      ; and the length in 32-bit words here

; Names the places, for the routine that owns the frame (calls=0) or for one that it calls.
.macro mont_workspace calls:req
    begin_places FRAME, \calls
    places  2, RESULT_AT, FIRST_AT, SECOND_AT, DIFFERENCE_AT, SCALAR_AT
    places  1, BIT_MASK, STEPS_LEFT
    places  .Lmont_bytes, T1, T2, T3, T4, T5
    .set    FORMULAS_END, NEXT_PLACE                        ; only a ladder needs the rest
    places  .Lmont_bytes, LOW_X, LOW_Z, HIGH_X, HIGH_Z      ; m P and (m + 1) P
    places  .Lmont_bytes, BASE_X, R_SQUARED
    .set    LADDER_END, NEXT_PLACE
    mont_point FIRST_AT, X1, Z1
    mont_point SECOND_AT, X2, Z2
    mont_point RESULT_AT, X3, Z3
.endm

; Names the coordinates of the point behind a pointer.
.macro mont_point pointer:req, x_name:req, z_name:req
    .set    \x_name, MONT_BEHIND * \pointer
    .set    \z_name, MONT_BEHIND * \pointer + .Lmont_bytes
.endm

; Chooses the field arithmetic for the code that follows. Its user includes the routines.
.macro mont_use_library
    .set    .Lmont_kernels, 0
    .set    .Lmont_first_saved, MONT_ARG5
.endm

.macro mont_use_kernels
    .set    .Lmont_kernels, 1
    .set    .Lmont_first_saved, FIRST_SAVED
.endm

; Begins a routine whose frame ends just below the place `limit`. Keeps its first argument, and
; leaves Y = SP.
.macro mont_open_workspace limit:req
    open_workspace \limit, .Lmont_first_saved
    store_bytes ARG1, 2, Y, RESULT_AT
    .if     .Lmont_kernels == 0
    ldi     MONT_ARG5, .Lmont_bytes / 4
    .endif
.endm

; pair = the address of a place. A place behind a pointer also changes TEMP and Z.
.macro mont_find pair:req, place:req
    .if     (\place) / MONT_BEHIND
    find_place ZL
    ldd     TEMP, Z+(\place)/MONT_BEHIND
    ldd     1+\pair, Z+(\place)/MONT_BEHIND+1
    mov     \pair, TEMP
    .else
    find_place \pair
    .endif
    .set    .Loffset, (\place) & (MONT_BEHIND - 1)
    add_to_pair \pair, .Loffset
.endm

; Calls a field routine by the convention of whichever arithmetic is in use.
.macro mont_call function:req, result:req, left:req, right
    mont_find ARG1, \result
    .if     .Lmont_kernels
    mont_find YL, \left
    .ifnb   \right
    mont_find ZL, \right
    .endif
    call    mont160_\function\()_kernel
    .else
    mont_find ARG2, \left
    .ifnb   \right
    mont_find ARG3, \right
    .endif
    set_pair MONT_ARG4, .Lmont_u
    call    opf_\function
    .endif
.endm

.macro mont_add result:req, left:req, right:req
    mont_call add, \result, \left, \right
.endm

.macro mont_sub result:req, left:req, right:req
    mont_call sub, \result, \left, \right
.endm

; Products and squares are Montgomery's, and so divide by R.
.macro mont_mul result:req, left:req, right:req
    mont_call mul, \result, \left, \right
.endm

.macro mont_sqr result:req, value:req
    mont_call sqr, \result, \value
.endm

; This one does not divide by R.
.macro mont_mul_a24 result:req, value:req
    .if     .Lmont_kernels
    mont_call mul_a24, \result, \value
    .else
    set_pair ARG3, .Lmont_a24
    mont_call mul16, \result, \value
    .endif
.endm

; The inverse of the plain number, or 0 for 0.
.macro mont_inv result:req, value:req
    mont_call inv, \result, \value
.endm

; The residue below p.
.macro mont_normalise result:req, value:req
    mont_call normalise, \result, \value
.endm

.endif
