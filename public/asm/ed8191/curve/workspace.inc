; The stack frame of a scalar multiplication, and operations on its spectra as statements.
;
; A kernel leaves no register alone, so all state lives in the frame, and a place is named by its
; distance from SP. Subroutines need no pointers: the frame begins just above their return address.
;
; The product kernels divide by t^12, so a value v is held as the spectrum of v t^12. The formulas
; in the comments speak of the values. Between statements, every word is below p.

.include "lib/abi.inc"
.include "lib/chains.inc"
.include "ed8191/field.inc"
.include "ed8191/frequency/add-kernel.S"
.include "ed8191/frequency/sub-kernel.S"
.include "ed8191/curve/linear-kernels.S"
.include "ed8191/curve/spectra.S"
.include "ed8191/curve/times-d.S"

.ifndef ED8191_WORKSPACE_INC
.set ED8191_WORKSPACE_INC, 1

.set ED8191_SCALAR_BYTES, 21
.set ED8191_DIGIT_BYTES, 42             ; of either recoding
.set ED8191_AFFINE_BYTES, 2 * ED8191_SPECTRUM_BYTES
.set ED8191_PROJECTIVE_BYTES, 3 * ED8191_SPECTRUM_BYTES

; Names the places, for the routine that owns the frame (calls=0) or for one that it calls.
.macro ed8191_workspace calls:req
    .set    .Lplace, FRAME + 2 * \calls
    ed8191_places 1, STEP                                   ; the position of the current digit
    ed8191_places 2, RESULT_AT
    ed8191_places ED8191_DIGIT_BYTES, DIGITS
    ed8191_places ED8191_SPECTRUM_BYTES, X1, Y1, Z1         ; the sum: x = X1/Z1, y = Y1/Z1
    ed8191_places ED8191_SPECTRUM_BYTES, X2, Y2             ; the point to be added
    ed8191_places ED8191_SPECTRUM_BYTES, T1
    .set    T2, X2                      ; free, except as an addition begins
    .set    COMB_END, .Lplace                               ; the comb's table is in flash
    ed8191_places ED8191_PROJECTIVE_BYTES, P7, P5, P3
    ed8191_places ED8191_AFFINE_BYTES, P1
    .set    NAF_END, .Lplace
.endm

.macro ed8191_places size:req, names:vararg
    .irp    place, \names
    .set    \place, .Lplace
    .set    .Lplace, .Lplace + \size
    .endr
.endm

; Begins a routine whose frame ends just below the place `limit`, and keeps its first argument.
.macro ed8191_open_workspace limit:req
    .set    .Lworkspace_bytes, \limit - FRAME
    push_saved
    push_pairs YL
    open_frame .Lworkspace_bytes
    store_bytes ARG1, 2, Y, RESULT_AT
.endm

.macro ed8191_close_workspace
    ed8191_find YL
    close_frame .Lworkspace_bytes
    pop_pairs YL
    pop_saved
    clr     ZERO
.endm

; pair = the address of a place. With no place, pair = SP, from which ldd reaches the first few.
.macro ed8191_find pair:req, place=0
    in      \pair, SPL
    in      1+\pair, SPH
    add_to_pair \pair, \place
.endm

; Chooses the variant of the code that follows. Its user includes the kernels.
.macro ed8191_choose_variant nomul:req
    .set    .Led8191_nomul, \nomul
.endm

; Calls the chosen variant of a subroutine.
.macro ed8191_call_variant stem:req, ending
    .if     .Led8191_nomul
    call    \stem\()_nomul\ending
    .else
    call    \stem\ending
    .endif
.endm

; Points ARG1, Y and Z at a kernel's result and operands.
.macro ed8191_point_at result:req, left:req, right
    ed8191_find YL, \left
    movw    ARG1, YL
    add_to_pair ARG1, (\result)-(\left)
    .ifnb   \right
    movw    ZL, YL
    add_to_pair ZL, (\right)-(\left)
    .endif
.endm

.macro spectral_add result:req, left:req, right:req
    ed8191_point_at \result, \left, \right
    call    ed8191_add_kernel
.endm

.macro spectral_sub result:req, left:req, right:req
    ed8191_point_at \result, \left, \right
    call    ed8191_sub_kernel
.endm

.macro spectral_sub_twice result:req, left:req, right:req
    ed8191_point_at \result, \left, \right
    call    ed8191_sub_twice_kernel
.endm

; (left, right) = (left + right, left - right).
.macro spectral_butterfly left:req, right:req
    ed8191_find YL, \left
    ed8191_find ZL, \right
    call    ed8191_butterfly_kernel
.endm

.macro spectral_times_d result:req, value:req
    ed8191_point_at \result, \value
    call    ed8191_times_d_kernel
.endm

.macro spectral_mul result:req, left:req, right:req
    ed8191_point_at \result, \left, \right
    ed8191_call_variant ed8191_mul, _kernel
.endm

.macro spectral_sqr result:req, value:req
    ed8191_point_at \result, \value
    ed8191_call_variant ed8191_sqr, _kernel
.endm

; Copies `count` spectra from the place `from`, or without it from Z, which then points past them.
.macro spectral_copy to:req, count:req, from
    .ifnb   \from
    ed8191_find ZL, \from
    .endif
    ed8191_find XL, \to
    ldi     ARG1, \count
    call    ed8191_copy_spectra
.endm

; These two leave Z alone.
.macro spectral_zero place:req
    ed8191_find XL, \place
    clear_bytes ARG1, 2
    call    ed8191_constant_spectrum
.endm

.macro spectral_one place:req
    ed8191_find XL, \place
    call    ed8191_set_one
.endm

.endif
