; The constant-time walk over a secret scalar k, for any point P.
;
; k is made odd, and its bits are read as +1 or -1, as in lib/comb.inc. In windows of w bits they
; give odd digits, none of which is 0. So each window costs the same: w - 1 doublings, and one step
; A = 2 A + d P.
;
; That step fails only if A = d P, A = -d P or A is infinity, and none can happen. The digits read
; so far make an odd number m, and A = 2^(w - 1) m P. That factor is even, and in size below
; n/2 + 8. So adding d or taking it away gives an odd number between -n and n: no multiple of n.
; k = 0 becomes -n, and ends with 2 A = -d P, which rightly gives Z = 0. If P is all zeros, the
; first doubling makes Z = Y Z = 0, and it stays so.

.include "lib/digit-patterns.S"
.include "int256/signed-bits.S"
.include "secp256r1/affine.inc"
.include "secp256r1/multiples.inc"
.include "secp256r1/order.S"

.ifndef SECP256R1_WINDOWS_INC
.set SECP256R1_WINDOWS_INC, 1

; (X2, Y2) = P times the digit whose top bit is at POSITION. Moves that on to the next digit.
.macro secp256r1_fetch_window
    recall  DIGIT_POSITION, POSITION, 2
    ldi     DIGIT_WIDTH, SECP256R1_WINDOW
    ldi     DIGIT_SPACING, 1
    clr     DIGIT_ENTRY
    find_place ZL, BITS
    call    digits_pattern
    add_to_pair DIGIT_POSITION, -1
    store_bytes DIGIT_POSITION, 2, Y, POSITION
    in_variant call, secp256r1_fetch_multiple
.endm

.macro secp256r1_provide_windows
    provide secp256r1_fetch_multiple, secp256r1_double_add, secp256r1_leave
.endm

; (X1, Y1) = k P in plain form, for the point that has just been entered, and the k that the place
; `scalar` points at. It stands in the routine that owns the workspace.
.macro secp256r1_walk_windows scalar:req
    .set    .Lwindow_bits, (255 / SECP256R1_WINDOW + 1) * SECP256R1_WINDOW
    secp256r1_fill_multiples
    int256_take BITS, \scalar
    int256_recode BITS, secp256r1_order, .Lwindow_bits
    set_pair ARG1, .Lwindow_bits-1
    store_bytes ARG1, 2, Y, POSITION
    secp256r1_fetch_window
    secp256r1_start_sum

.Lwindow\@:
    .rept   SECP256R1_WINDOW - 1
    in_variant call, secp256r1_double
    .endr
    secp256r1_fetch_window
    in_variant call, secp256r1_double_add
    recall  ARG1, POSITION+1
    sbrs    ARG1, 7
    rjmp    .Lwindow\@
    in_variant call, secp256r1_leave
.endm

.endif
