; The stack frame of a scalar multiplication, and operations on its spectra as statements.
; lib/workspace.inc explains places and kernels.
;
; The product kernels divide by t^12, so a value v is held as the spectrum of v t^12. The formulas
; in the comments speak of the values. Between statements, every word is below p.

.include "lib/workspace.inc"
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
    begin_places FRAME, \calls
    places  1, STEP                                         ; the position of the current digit
    places  2, RESULT_AT
    places  ED8191_DIGIT_BYTES, DIGITS
    places  ED8191_SPECTRUM_BYTES, X1, Y1, Z1               ; the sum: x = X1/Z1, y = Y1/Z1
    places  ED8191_SPECTRUM_BYTES, X2, Y2                   ; the point to be added
    places  ED8191_SPECTRUM_BYTES, T1
    .set    T2, X2                      ; free, except as an addition begins
    .set    COMB_END, NEXT_PLACE                            ; the comb's table is in flash
    places  ED8191_PROJECTIVE_BYTES, P7, P5, P3
    places  ED8191_AFFINE_BYTES, P1
    .set    NAF_END, NEXT_PLACE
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

.macro spectral_add result:req, left:req, right:req
    call_kernel ed8191_add_kernel, \result, \left, \right
.endm

.macro spectral_sub result:req, left:req, right:req
    call_kernel ed8191_sub_kernel, \result, \left, \right
.endm

.macro spectral_sub_twice result:req, left:req, right:req
    call_kernel ed8191_sub_twice_kernel, \result, \left, \right
.endm

; (left, right) = (left + right, left - right).
.macro spectral_butterfly left:req, right:req
    find_place YL, \left
    find_place ZL, \right
    call    ed8191_butterfly_kernel
.endm

.macro spectral_times_d result:req, value:req
    call_kernel ed8191_times_d_kernel, \result, \value
.endm

.macro spectral_mul result:req, left:req, right:req
    point_at \result, \left, \right
    ed8191_call_variant ed8191_mul, _kernel
.endm

.macro spectral_sqr result:req, value:req
    point_at \result, \value
    ed8191_call_variant ed8191_sqr, _kernel
.endm

; Copies `count` spectra from the place `from`, or without it from Z, which then points past them.
.macro spectral_copy to:req, count:req, from
    .ifnb   \from
    find_place ZL, \from
    .endif
    find_place XL, \to
    ldi     ARG1, \count
    call    ed8191_copy_spectra
.endm

; These two leave Z alone.
.macro spectral_zero place:req
    find_place XL, \place
    clear_bytes ARG1, 2
    call    ed8191_constant_spectrum
.endm

.macro spectral_one place:req
    find_place XL, \place
    call    ed8191_set_one
.endm

.endif
