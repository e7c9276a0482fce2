; The table of odd multiples P, 3P, 5P and so on, in the workspace. All of it takes constant time,
; and changes every register.

.include "lib/digits.S"
.include "secp256r1/points.inc"

.ifndef SECP256R1_MULTIPLES_INC
.set SECP256R1_MULTIPLES_INC, 1

; Multiplies the coordinate `offset` bytes into the entry ENTRY by the element at `factor`.
.macro secp256r1_scale_entry offset:req, factor:req
    recall  ARG1, ENTRY
    find_item YL, MULTIPLES+\offset, SECP256R1_ENTRY_BYTES, ARG1
    movw    ARG1, YL
    find_place ZL, \factor
    in_variant call, secp256r1_mul_kernel
.endm

; Fills all entries but the first, just after P has been doubled. Uses all of the workspace, but for
; the pointers.
;
; The doubling has left P and 2P on one Z, so each entry is a co-Z addition of 2P to the one before.
; No two of these are equal or opposite, as P has prime order. Each addition multiplies Z by its H.
; So one inversion, of the last Z, is enough: going back, each H turns one 1/Z into the next.
; If P is all zeros, so is every Z, and the table means nothing.
.macro secp256r1_later_multiples_code
    provide secp256r1_double, secp256r1_inv_kernel
    secp256r1_places calls=1
in_variant subroutine, secp256r1_later_multiples
    secp256r1_sub T1, T3, X1            ; H = S - X3
    secp256r1_sub T2, Y1, T4            ; R = Y3 - Q
    ldi     ARG1, 0
    find_place YL
.Lforward\@:
    find_item XL, RATIOS, SECP256R1_BYTES, ARG1
    inc     ARG1
    std     Y+ENTRY, ARG1
    find_place ZL, T1
    call    int256_copy
    secp256r1_keeping_sum_formula
    recall  ARG1, ENTRY
    find_item XL, MULTIPLES, SECP256R1_ENTRY_BYTES, ARG1
    find_place ZL, X2
    call    int256_copy
    call    int256_copy
    cpi     ARG1, SECP256R1_MULTIPLES - 1
    breq    .Linvert\@
    rjmp    .Lforward\@

.Linvert\@:
    secp256r1_invert_z                  ; I = 1/Z
.Lbackward\@:
    secp256r1_sqr T2, T1                ; J = I^2
    secp256r1_scale_entry 0, T2         ; x = X J
    secp256r1_mul T2, T2, T1            ; J = J I
    secp256r1_scale_entry SECP256R1_BYTES, T2               ; y = Y J
    count_down ARG1, ENTRY
    brne    .Learlier\@
    ret
.Learlier\@:
    find_item ZL, RATIOS, SECP256R1_BYTES, ARG1
    point_at T1, T1
    in_variant call, secp256r1_mul_kernel                   ; I = I H
    rjmp    .Lbackward\@
in_variant end_routine, secp256r1_later_multiples
.endm

; Fills the table from the point P that has just been entered. It stands in the routine that owns
; the workspace.
.macro secp256r1_fill_multiples
    int256_copy_place MULTIPLES, X1
    call    int256_copy
    in_variant call, secp256r1_double
    in_variant call, secp256r1_later_multiples
.endm

; (X2, Y2) = entry number DIGIT_ENTRY, negated if DIGIT_NEGATE says so. The chip has no cache, so
; the address that is read makes no difference to the time.
.macro secp256r1_fetch_multiple_code
    provide secp256r1_later_multiples
    secp256r1_places calls=1
in_variant subroutine, secp256r1_fetch_multiple
    find_item ZL, MULTIPLES, SECP256R1_ENTRY_BYTES, DIGIT_ENTRY
    secp256r1_fetch_addend int256_copy
    ret
in_variant end_routine, secp256r1_fetch_multiple
.endm

.endif
