; secp160r1_divsteps: the part of inversion that is the same for every modulus.
;
; Takes an odd prime m below 2^161 and an x below m, which the caller has put in F and G of the
; workspace at Y. Leaves there, in SCALED_INVERSE, a signed v with
;
;     v = 2^376 / x mod m,    -2^376 < v <= 2^376;        v = 0 for x = 0.
;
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
; neither. For p and n, 371 steps are enough for every x. tests/catalog/divstep-bound.test.ts
; proves that, by following the convex hull of all the pairs (f, g) that each delta can have.
;
; The choices in 7 steps depend only on the low 7 bits of f and g. So a batch runs them on single
; bytes, gathers them into a matrix of signed bytes, and only then touches the long numbers:
;
;     (F, G) = (u F + v G, q F + r G)         (D, E) = (u D + v E, q D + r E)
;
; Nothing long is ever halved. After i steps F = 2^i f and G = 2^i g, so their live bits drift up
; through memory, and a window follows them. D and E start at 0 and 1 and keep D x = F and E x = G
; mod m. They are not reduced but left to grow, by at most a bit a step. In the end F = +-2^371.

.include "lib/abi.inc"
.include "lib/chains.inc"

.ifndef SECP160R1_DIVSTEPS_S
.set SECP160R1_DIVSTEPS_S, 1

.set DIVSTEP_BATCH, 7
.set DIVSTEP_BATCHES, 53
.set DIVSTEP_COUNT, DIVSTEP_BATCH * DIVSTEP_BATCHES
.set DIVSTEP_BYTES, DIVSTEP_COUNT / 8 + 1       ; the last F's sign shows in its bit 372
.set DIVSTEP_WINDOW, 22                         ; 7 spent bits, 7 new ones, 161, and a sign

; The workspace. The two numbers of a pair are interleaved, byte by byte, so that one pointer reads
; both. Each is in two's complement, with room for one byte more than DIVSTEP_BYTES.
.set DIVSTEP_FG, 0                              ; the caller fills DIVSTEP_WINDOW bytes of each
.set DIVSTEP_DE, 2 * (DIVSTEP_BYTES + 1)
.set DIVSTEP_WORKSPACE, 2 * DIVSTEP_DE
.set SCALED_INVERSE, 20                         ; over F and G, with room below for montgomery.inc
.set SCALED_INVERSE_BYTES, DIVSTEP_BYTES + 21

.set TOP_SUM, 2                         ; a pair for each row of the matrix
.set BOTTOM_SUM, 4
.set NOTHING, 6                         ; 0, as mul takes r1
.set MAX_POSITIVE, 7                    ; 127
.set BASE, 8                            ; the workspace
.set START, 10                          ; the window's first byte: i / 8, after i steps
.set BATCHES_LEFT, 11
.set SWAP, 12                           ; FF in a step of the first kind, else 0
.set SPARE, 13
.set MATRIX_U, 16                       ; mulsu and fmul reach only r16 to r23
.set MATRIX_V, 17
.set MATRIX_Q, 18
.set MATRIX_R, 19
.set F_BYTE, 20
.set G_BYTE, 21
.set ALIGNER, 22                        ; 2^(7 - i mod 8)
.set FACTOR, 23
.set LENGTH, 23
.set ZETA, 24                           ; -(delta + 1/2), in a pair

; byte = the low 8 bits of f or g, from the two bytes of F or G that they straddle. fmul doubles
; its product, so it shifts up by 8 - i mod 8.
.macro divstep_low_byte byte:req, offset:req
    ldd     \byte, Y+\offset
    ldd     FACTOR, Y+\offset+2
    fmul    \byte, ALIGNER
    mov     \byte, PRODUCT_HIGH
    fmul    FACTOR, ALIGNER
    or      \byte, PRODUCT_LOW
.endm

; second += FACTOR * first; then, in a swap, first += second, which makes it the old second.
.macro divstep_column first:req, second:req
    mul     FACTOR, \first
    add     \second, PRODUCT_LOW
    mov     SPARE, \second
    and     SPARE, SWAP
    add     \first, SPARE
.endm

; One step, on the low bytes and on the matrix.
;
; ZETA's high byte serves as the mask for delta > 0, which needs |delta| < 255. That holds until
; g = 0, when the mask no longer matters: a positive delta grows only while g is even, and a g that
; is not 0 can be halved at most 160 times in a row.
.macro divstep
    mov     FACTOR, G_BYTE
    andi    FACTOR, 1
    mov     SWAP, FACTOR
    neg     SWAP
    and     SWAP, ZETA+1
    or      FACTOR, SWAP                ; -1, 1 or 0, for the three kinds of step
    divstep_column F_BYTE, G_BYTE
    divstep_column MATRIX_U, MATRIX_Q
    divstep_column MATRIX_V, MATRIX_R
    lsr     G_BYTE
    lsl     MATRIX_U                    ; doubling f's row stands for halving g's
    lsl     MATRIX_V
    eor     ZETA, SWAP
    eor     ZETA+1, SWAP
    sbiw    ZETA, 1
.endm

; mask = FF if `byte` is negative, else 0.
.macro divstep_sign mask:req, byte:req
    cp      MAX_POSITIVE, \byte
    sbc     \mask, \mask
.endm

subroutine secp160r1_divsteps
    movw    BASE, YL
    clr     NOTHING
    clr     START
    ldi     FACTOR, 127
    mov     MAX_POSITIVE, FACTOR
    ldi     FACTOR, DIVSTEP_BATCHES
    mov     BATCHES_LEFT, FACTOR
    ldi     ALIGNER, 128
    ldi     ZETA, lo8(-1)               ; delta = 1/2
    ldi     ZETA+1, hi8(-1)
    add_to_pair YL, DIVSTEP_DE
    ldi     FACTOR, 1
    st      Y+, NOTHING                 ; D = 0
    st      Y+, FACTOR                  ; E = 1
    st      Y+, NOTHING
    st      Y+, NOTHING

.Ldivsteps_batch:
    movw    YL, BASE
    .rept   2
    add     YL, START
    adc     YH, NOTHING
    .endr
    rcall   secp160r1_divstep_matrix

    ; Bytes below the window are 0. Bytes from DIVSTEP_BYTES up can no longer sway any step.
    ldi     LENGTH, DIVSTEP_BYTES
    sub     LENGTH, START
    cpi     LENGTH, DIVSTEP_WINDOW
    brlo    .Ldivsteps_apply            ; this depends only on the batch's number
    ldi     LENGTH, DIVSTEP_WINDOW
.Ldivsteps_apply:
    rcall   secp160r1_apply_matrix      ; (F, G) = matrix (F, G)

    movw    YL, BASE
    add_to_pair YL, DIVSTEP_DE
    ldi     LENGTH, 2                   ; D and E will be at most 2^(8 START + 14) in size
    add     LENGTH, START
    rcall   secp160r1_apply_matrix      ; (D, E) = matrix (D, E)

    cpi     ALIGNER, 128                ; 7 more bits reach a new byte, unless i mod 8 was 0
    adc     START, NOTHING
    lsl     ALIGNER
    adc     ALIGNER, NOTHING
    dec     BATCHES_LEFT
    brne    .Ldivsteps_batch

    ; v = 32 f D, which brings 2^371 up to whole bytes. F = C m + D x for an integer C, with
    ; |C| + |D| <= 2^371. So |D| = 2^371 needs C = 0 and x = 1, and then D = F and v is positive.
    movw    YL, BASE
    add_to_pair YL, DIVSTEP_FG+2*((DIVSTEP_COUNT+1)/8)
    ld      FACTOR, Y
    andi    FACTOR, 1 << ((DIVSTEP_COUNT + 1) % 8)      ; bit 1 of f
    cp      NOTHING, FACTOR
    sbc     FACTOR, FACTOR
    ori     FACTOR, 1                   ; f
    ldi     F_BYTE, 1 << (8 * DIVSTEP_BYTES - DIVSTEP_COUNT)
    mul     FACTOR, F_BYTE
    mov     MATRIX_U, PRODUCT_LOW

    movw    YL, BASE
    movw    ZL, BASE
    add_to_pair ZL, DIVSTEP_DE
    movw    XL, BASE
    adiw    XL, SCALED_INVERSE
    clr     TOP_SUM
    ldi     LENGTH, DIVSTEP_BYTES + 1
.Ldivsteps_scale:
    ld      F_BYTE, Z
    adiw    ZL, 2
    divstep_sign TOP_SUM+1, TOP_SUM
    mulsu   MATRIX_U, F_BYTE
    chain   add, adc, PRODUCT, TOP_SUM, 2
    st      X+, PRODUCT_LOW
    mov     TOP_SUM, PRODUCT_HIGH
    dec     LENGTH
    brne    .Ldivsteps_scale

    divstep_sign SPARE, PRODUCT_LOW
    ldi     LENGTH, SCALED_INVERSE_BYTES - (DIVSTEP_BYTES + 1)
.Ldivsteps_extend:
    st      X+, SPARE
    dec     LENGTH
    brne    .Ldivsteps_extend
    ret
end_routine secp160r1_divsteps

; Runs a batch of steps on the low bits of the window at Y, and leaves their matrix.
;
; From the identity, 7 steps would give entries from -127 to 128, and |u| + |v| and |q| + |r| at
; most 128. Starting from its negative makes them fit signed bytes. That negates F, G, D and E
; together, which alters no later choice.
subroutine secp160r1_divstep_matrix
    divstep_low_byte F_BYTE, 0
    divstep_low_byte G_BYTE, 1
    ldi     MATRIX_U, -1
    ldi     MATRIX_V, 0
    ldi     MATRIX_Q, 0
    ldi     MATRIX_R, -1
    .rept   DIVSTEP_BATCH
    divstep
    .endr
    ret
end_routine secp160r1_divstep_matrix

; One byte of one row. `low` comes in with the signed carry, and `high` leaves with the next.
; The products total at most 128 * 255 in size, so with the carry they just fit 16 signed bits.
.macro divstep_row low:req, high:req, left:req, right:req
    divstep_sign \high, \low
    mulsu   \left, F_BYTE
    add     \low, PRODUCT_LOW
    adc     \high, PRODUCT_HIGH
    mulsu   \right, G_BYTE
    add     \low, PRODUCT_LOW
    adc     \high, PRODUCT_HIGH
    st      Y+, \low
.endm

; Multiplies the pair of LENGTH-byte numbers at Y by the matrix, mod 256^LENGTH, and extends their
; signs by one byte. The loop is unrolled for the greatest length, and entered LENGTH bytes from
; its end. The two registers of each sum trade roles at every byte, so that no carry is moved.
.set DIVSTEP_WORDS_PER_BYTE, 20

subroutine secp160r1_apply_matrix
    ldi     ZL, pm_lo8(.Lapply_matrix_end)
    ldi     ZH, pm_hi8(.Lapply_matrix_end)
    ldi     F_BYTE, DIVSTEP_WORDS_PER_BYTE
    mul     F_BYTE, LENGTH
    sub     ZL, PRODUCT_LOW
    sbc     ZH, PRODUCT_HIGH
    clear_bytes TOP_SUM, 2
    movw    BOTTOM_SUM, TOP_SUM
    ijmp

    .set    .Lturn, 0
    .rept   DIVSTEP_BYTES
    .set    .Lturn, 1 - .Lturn
    ld      F_BYTE, Y
    ldd     G_BYTE, Y+1
    divstep_row TOP_SUM+.Lturn, TOP_SUM+1-.Lturn, MATRIX_U, MATRIX_V
    divstep_row BOTTOM_SUM+.Lturn, BOTTOM_SUM+1-.Lturn, MATRIX_Q, MATRIX_R
    .endr
.Lapply_matrix_end:
    divstep_sign SPARE, TOP_SUM+.Lturn
    st      Y+, SPARE
    divstep_sign SPARE, BOTTOM_SUM+.Lturn
    st      Y+, SPARE
    ret
end_routine secp160r1_apply_matrix

.endif
