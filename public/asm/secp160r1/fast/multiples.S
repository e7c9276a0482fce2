; The table of odd multiples P, 3P, 5P and so on, in the caller's workspace. Both subroutines take
; constant time, and may change every register.

.include "secp160r1/fast/addend.inc"
.include "secp160r1/fast/inv-kernel.S"
.include "secp160r1/fast/point-formulas.inc"

.ifndef SECP160R1_MULTIPLES_S
.set SECP160R1_MULTIPLES_S, 1

secp160r1_workspace calls=1

; Fills MULTIPLES from P, which is at ARG3. ARG1 is the last entry's index, from 1 to 8. The
; entries are affine, with y below p. Uses the rest of the workspace, but for the pointers.
;
; Doubling P leaves P and 2P on one Z, so each entry is a co-Z addition of 2P to the one before.
; No two of these are equal or opposite, as P has prime order. Each addition multiplies Z by its H.
; So one inversion, of the last Z, is enough: going back, each H turns one 1 / Z into the next.
; If P is all zeros, so is every Z, and the table means nothing.

.set INDEX, 16
.set LAST_INDEX, 17
.set RATIOS, DIGITS - SECP160R1_BYTES   ; each entry's H, from index 1, before there are digits

; Multiplies the coordinate `offset` bytes into the current entry by the element at `factor`.
.macro secp160r1_scale_entry offset:req, factor:req
    recall  INDEX, STEP
    find_item YL, MULTIPLES+\offset, SECP160R1_ENTRY_BYTES, INDEX
    movw    ARG1, YL
    find_place ZL, \factor
    call    secp160r1_mul_kernel
.endm

subroutine secp160r1_odd_multiples
    find_place YL
    std     Y+SUBSTEP, ARG1
    ldi     INDEX, 1
    std     Y+STEP, INDEX
    movw    ZL, ARG3
    find_place XL, MULTIPLES
    call    secp160r1_copy_point
    movw    ZL, ARG3
    find_place XL, X1
    call    secp160r1_copy_point
    set_element Z1, 1
    secp160r1_fast_double_formula
    lazy_sub T1, T3, X1                 ; T1 = S - X3 = H
    lazy_sub T2, Y1, T4                 ; T2 = Y3 - Y1^4 = R

.Lmultiples_forward:
    recall  INDEX, STEP
    find_item XL, RATIOS, SECP160R1_BYTES, INDEX
    find_place ZL, T1
    call    secp160r1_copy_element
    secp160r1_keeping_sum_formula
    recall  INDEX, STEP
    find_item XL, MULTIPLES, SECP160R1_ENTRY_BYTES, INDEX
    find_place ZL, X2
    call    secp160r1_copy_point
    ldd     LAST_INDEX, Y+SUBSTEP
    cp      INDEX, LAST_INDEX
    breq    .Lmultiples_invert
    inc     INDEX
    std     Y+STEP, INDEX
    rjmp    .Lmultiples_forward

.Lmultiples_invert:
    lazy_inv T1, Z1                     ; T1 = 1 / Z
.Lmultiples_backward:
    lazy_sqr T2, T1                     ; T2 = 1 / Z^2
    secp160r1_scale_entry 0, T2         ; x = X / Z^2
    lazy_mul T2, T2, T1                 ; T2 = 1 / Z^3
    secp160r1_scale_entry SECP160R1_BYTES, T2               ; y = Y / Z^3
    recall  INDEX, STEP
    find_item YL, MULTIPLES+SECP160R1_BYTES, SECP160R1_ENTRY_BYTES, INDEX
    movw    ARG1, YL
    call    secp160r1_normalise_kernel  ; y = y mod p
    count_down INDEX, STEP
    brne    .Lmultiples_earlier
    ret
.Lmultiples_earlier:
    find_item ZL, RATIOS+SECP160R1_BYTES, SECP160R1_BYTES, INDEX
    find_place YL, T1
    movw    ARG1, YL
    call    secp160r1_mul_kernel        ; T1 = H / Z, the 1 / Z of the entry before
    rjmp    .Lmultiples_backward
end_routine secp160r1_odd_multiples

; (X2, Y2) = d P, for the odd signed digit d in ARG1. The chip has no cache, so the address that is
; read makes no difference to the time.

.set NEGATE, ARG1 + 1

subroutine secp160r1_fetch_multiple
    mov     NEGATE, ARG1
    lsl     NEGATE
    sbc     NEGATE, NEGATE
    eor     ARG1, NEGATE                ; d, or |d| - 1
    lsr     ARG1
    find_item ZL, MULTIPLES, SECP160R1_ENTRY_BYTES, ARG1
    secp160r1_fetch_addend ld, NEGATE, ARG1
    ret
end_routine secp160r1_fetch_multiple

.endif
