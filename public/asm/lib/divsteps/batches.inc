; FAMILY_divsteps: the part of inversion that is the same for every modulus.
;
; Takes an odd prime m and an x below it, which the caller has put in F and G of the
; workspace at Y. Leaves there, in SCALED_INVERSE, a signed v with
;
;     v = R / x mod m,    -R < v <= R;        v = 0 for x = 0,
;
; where R is 256^SCALED_INVERSE_SHIFT.
; Changes every register but Y.
; Timing: constant.
;
; Bernstein and Yang's binary GCD ("Fast constant-time gcd computation and modular inversion"),
; with delta starting at 1/2. From f = m and g = x, a divstep takes (delta, f, g) to
;
;     (1 - delta, g, (g - f) / 2)     if g is odd and delta > 0
;     (1 + delta, f, (g + f) / 2)     if g is odd otherwise
;     (1 + delta, f,  g      / 2)     if g is even.
;
; f stays odd, neither grows beyond m, and in the end g = 0 and f = 1 or -1; further steps change
; neither. tests/reference/divstep-bound.test.ts proves that DIVSTEP_COUNT steps are enough for
; every x, by following the convex hull of all the pairs (f, g) that each delta can have.
;
; The choices in 15 steps depend only on the low 15 bits of f and g. So a batch runs them on those,
; gathers them into a matrix of signed words, and only then touches the long numbers:
;
;     (F, G) = (u F + v G, q F + r G)         (D, E) = (u D + v E, q D + r E)
;
; Nothing long is ever halved. After i steps F = 2^i f and G = 2^i g, so their live bits drift up
; through memory, and a window follows them. D and E start at 0 and 1 and keep D x = F and E x = G
; mod m. They are not reduced but left to grow, by at most a bit a step. In the end F = +-2^i.

.include "lib/divsteps/shared.inc"

.ifndef LIB_DIVSTEPS_BATCHES_INC
.set LIB_DIVSTEPS_BATCHES_INC, 1

.macro divstep_batch_registers
    divstep_registers
    .set    CONSTANT, 16
    .set    FACTOR, 17
    .set    CARRY_BYTE, 18              ; signed, and extended to a pair
.endm

.macro divsteps_routine family:req
    divstep_batch_registers

subroutine \family\()_divsteps
    movw    BASE, YL
    clr     NOTHING
    clr     START
    ldi     CONSTANT, 127
    mov     MAX_POSITIVE, CONSTANT
    ldi     ALIGNER, 128
    ldi     ZETA, lo8(-1)               ; delta = 1/2
    ldi     ZETA+1, hi8(-1)
    add_to_pair YL, DIVSTEP_DE
    ldi     CONSTANT, 1
    st      Y+, NOTHING                 ; D = 0
    st      Y+, CONSTANT                ; E = 1
    .rept   4
    st      Y+, NOTHING
    .endr

.Ldivsteps_batch\@:
    movw    YL, BASE
    .rept   2
    add     YL, START
    adc     YH, NOTHING
    .endr
    call    \family\()_divstep_matrix

    ; Bytes below the window are 0. Bytes from DIVSTEP_BYTES up can no longer sway any step.
    ldi     LENGTH, DIVSTEP_BYTES
    sub     LENGTH, START
    cpi     LENGTH, DIVSTEP_WINDOW
    brlo    .Ldivsteps_apply\@            ; this depends only on the batch's number
    ldi     LENGTH, DIVSTEP_WINDOW
.Ldivsteps_apply\@:
    call    \family\()_divstep_apply     ; (F, G) = matrix (F, G)

    movw    YL, BASE
    add_to_pair YL, DIVSTEP_DE
    ldi     LENGTH, 3                   ; D and E will be at most 2^(8 START + 22) in size
    add     LENGTH, START
    call    \family\()_divstep_apply     ; (D, E) = matrix (D, E)

    inc     START                       ; 15 bits on is two bytes on, or one if i mod 8 was 0
    cpi     ALIGNER, 128
    adc     START, NOTHING
    lsl     ALIGNER
    adc     ALIGNER, NOTHING
    ldi     CONSTANT, DIVSTEP_COUNT / 8
    cp      START, CONSTANT
    brne    .Ldivsteps_batch\@

    ; v = f D, doubled if that brings 2^i up to whole bytes. F = C m + D x for an integer C, with
    ; |C| + |D| <= 2^i. So |D| = 2^i needs C = 0 and x = 1, and then D = F and v is positive.
    movw    ZL, BASE
    add_to_pair ZL, DIVSTEP_FG+2*(DIVSTEP_BYTES-1)
    ld      FACTOR, Z                   ; FF if f = -1, else 0 or 1; no matter if x = 0, as D = 0
    ori     FACTOR, 1
    .if     DIVSTEP_COUNT % 8
    lsl     FACTOR
    .endif

    movw    YL, BASE
    adiw    ZL, DIVSTEP_DE-DIVSTEP_FG-2*(DIVSTEP_BYTES-1)
    movw    XL, BASE
    adiw    XL, SCALED_INVERSE
    clr     CARRY_BYTE
    ldi     LENGTH, DIVSTEP_BYTES
.Ldivsteps_scale\@:
    ld      F_BYTE, Z
    adiw    ZL, 2
    divstep_sign CARRY_BYTE+1, CARRY_BYTE
    mulsu   FACTOR, F_BYTE
    chain   add, adc, PRODUCT, CARRY_BYTE, 2
    st      X+, PRODUCT_LOW
    mov     CARRY_BYTE, PRODUCT_HIGH
    dec     LENGTH
    brne    .Ldivsteps_scale\@

    divstep_sign CARRY_BYTE, PRODUCT_LOW
    ldi     LENGTH, SCALED_INVERSE_BYTES - DIVSTEP_BYTES
.Ldivsteps_extend\@:
    st      X+, CARRY_BYTE
    dec     LENGTH
    brne    .Ldivsteps_extend\@
    ret
end_routine \family\()_divsteps
.endm

.endif
