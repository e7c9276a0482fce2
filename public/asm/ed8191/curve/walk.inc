; The loop that both scalar multiplications share. From the top digit down, it doubles the sum and
; adds the point that the digit names. Then it writes the result.

.include "ed8191/curve/workspace.inc"

.ifndef ED8191_WALK_INC
.set ED8191_WALK_INC, 1

; Z = the address of byte `index` (a register) of DIGITS.
.macro ed8191_find_digits index:req
    find_place ZL, DIGITS
    clr     ZERO
    add     ZL, \index
    adc     ZH, ZERO
.endm

; For the owner of the workspace, with `length` digits in DIGITS.
;
; The macro `read` puts the digit at POSITION in ARG1. For one that is not 0, the subroutine `fetch`
; puts its point in X2 and Y2, and points Z at its third coordinate, or clears Z if it is affine.
.macro ed8191_walk length:req, read:req, fetch:req
    .set    POSITION, 16
    spectral_zero X1                    ; the neutral point, in case no digit follows
    spectral_one Y1
    spectral_one Z1
    find_place YL
    ldi     POSITION, \length
    std     Y+STEP, POSITION
    rjmp    .Lleading_zero\@

.Lno_digit\@:
    rjmp    .Lwalked\@
.Lleading_zero\@:
    step_down POSITION, STEP, .Lno_digit\@
    \read
    tst     ARG1
    breq    .Lleading_zero\@
    call    \fetch                      ; the first point needs no addition
    adiw    ZL, 0
    breq    .Laffine\@
    spectral_copy Z1, 1
.Laffine\@:
    spectral_copy X1, 2, X2

.Lnext_digit\@:
    step_down POSITION, STEP, .Lwalked\@
    ed8191_call_variant ed8191_double_point
    recall  POSITION, STEP
    \read
    tst     ARG1
    breq    .Lnext_digit\@
    call    \fetch
    ed8191_call_variant ed8191_add_point
    rjmp    .Lnext_digit\@

.Lwalked\@:
    ed8191_call_variant ed8191_to_affine
.endm

.endif
