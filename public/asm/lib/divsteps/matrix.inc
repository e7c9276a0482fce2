; FAMILY_divstep_matrix: runs a batch of 15 divsteps on the low bits of the window at Y, and
; leaves their matrix in MATRIX_U to MATRIX_R. Updates ZETA. See batches.inc.
;
; Timing: constant.
;
; Steps are cheapest on single bytes, so a batch is 7 + 7 + 1: two matrices of bytes, their product,
; and a last step on that.
;
; From the identity, k steps give entries above -2^k and at most 2^k, with |u| + |v| and |q| + |r|
; at most 2^k. The negative of that matrix just fits k + 1 signed bits, so every matrix here is
; negated. That negates F, G, D and E together, which alters no later choice.

.include "lib/divsteps/shared.inc"

.ifndef LIB_DIVSTEPS_MATRIX_INC
.set LIB_DIVSTEPS_MATRIX_INC, 1

.macro divstep_matrix_registers
    divstep_registers
    .set    SMALL_F, 2                  ; r2 to r9 are free until the product is formed
    .set    SMALL_G, 3
    .set    F_HIGH, 4                   ; the bytes above F_BYTE and G_BYTE
    .set    G_HIGH, 5
    .set    SUM, 6
    .set    STEPS_LEFT, 8
    .set    SWAP, 15                    ; FF in a step that swaps f and g, else 0
    .set    SMALL_U, 16                 ; the matrix of 7 steps
    .set    SMALL_V, 17
    .set    SMALL_Q, 18
    .set    SMALL_R, 19
    .set    FACTOR, 23                  ; -1, 1 or 0: the multiple of f that a step adds to g
    .set    FIRST_U, 26                 ; the matrix of the first 7, kept during the second
    .set    FIRST_V, 27
    .set    FIRST_Q, 30
    .set    FIRST_R, 31
.endm

; Decides a step, setting FACTOR and SWAP, and updates delta.
;
; ZETA's high byte serves as the mask for delta > 0, which needs |delta| < 256. That holds until
; g = 0, when the mask no longer matters: a positive delta grows only while g is even, and a g that
; is not 0 can be halved at most 255 times in a row, if the modulus has at most 256 bits.
.macro divstep_choose
    mov     FACTOR, SMALL_G
    andi    FACTOR, 1
    mov     SWAP, FACTOR
    neg     SWAP
    and     SWAP, ZETA+1
    or      FACTOR, SWAP
    eor     ZETA, SWAP
    eor     ZETA+1, SWAP
    sbiw    ZETA, 1
.endm

; second += FACTOR first; then, in a swap, first += second, which makes it the old second.
.macro divstep_bytes first:req, second:req
    mul     FACTOR, \first
    add     \second, PRODUCT_LOW
    mov     TEMP, \second
    and     TEMP, SWAP
    add     \first, TEMP
.endm

; The same on pairs, and then first is doubled.
.macro divstep_words first:req, second:req
    mul     FACTOR, \first+1
    add     \second+1, PRODUCT_LOW
    mov     F_BYTE, \first
    mulsu   FACTOR, F_BYTE
    chain   add, adc, \second, PRODUCT, 2
    movw    PRODUCT, \second
    continue_chain and, PRODUCT, 2, SWAP
    chain   add, adc, \first, PRODUCT, 2
    chain   add, adc, \first, \first, 2
.endm

; high:low = the low 16 bits of f or g, from the three bytes of F or G that they straddle. fmul
; doubles its product, so it shifts up by 8 - i mod 8.
.macro divstep_low_bits low:req, high:req, offset:req
    ldd     FACTOR, Y+\offset
    fmul    FACTOR, ALIGNER
    mov     \low, PRODUCT_HIGH
    ldd     FACTOR, Y+\offset+2
    fmul    FACTOR, ALIGNER
    or      \low, PRODUCT_LOW
    mov     \high, PRODUCT_HIGH
    ldd     FACTOR, Y+\offset+4
    fmul    FACTOR, ALIGNER
    or      \high, PRODUCT_LOW
.endm

; byte = (left f + right g) / 2^7 mod 256: enough for the 8 steps that remain.
.macro divstep_advance byte:req, left:req, right:req
    mulsu   \left, F_BYTE
    movw    SUM, PRODUCT
    mulsu   \right, G_BYTE
    chain   add, adc, SUM, PRODUCT, 2
    mul     \left, F_HIGH
    add     SUM+1, PRODUCT_LOW
    mul     \right, G_HIGH
    add     SUM+1, PRODUCT_LOW
    mov     \byte, SUM+1
    lsl     SUM
    rol     \byte
.endm

; entry = -(a b + c d). The minus sign is needed because those of the two factors cancel.
.macro divstep_product entry:req, a:req, b:req, c:req, d:req
    clear_bytes \entry, 2
    muls    \a, \b
    chain   sub, sbc, \entry, PRODUCT, 2
    muls    \c, \d
    chain   sub, sbc, \entry, PRODUCT, 2
.endm

.macro divstep_on_bytes
    divstep_choose
    divstep_bytes SMALL_F, SMALL_G
    divstep_bytes SMALL_U, SMALL_Q
    divstep_bytes SMALL_V, SMALL_R
    lsr     SMALL_G
    lsl     SMALL_U                     ; doubling f's row stands for halving g's
    lsl     SMALL_V
.endm

.macro divstep_matrix_routines family:req, looped=0
    divstep_matrix_registers

subroutine \family\()_divstep_matrix
    divstep_low_bits F_BYTE, F_HIGH, 0
    divstep_low_bits G_BYTE, G_HIGH, 1
    movw    SMALL_F, F_BYTE
    rcall   \family\()_seven_divsteps

    divstep_advance SMALL_F, SMALL_U, SMALL_V
    divstep_advance SMALL_G, SMALL_Q, SMALL_R
    movw    FIRST_U, SMALL_U
    movw    FIRST_Q, SMALL_Q
    rcall   \family\()_seven_divsteps

    divstep_choose                      ; on the last good bit of SMALL_G
    divstep_product MATRIX_U, SMALL_U, FIRST_U, SMALL_V, FIRST_Q
    divstep_product MATRIX_V, SMALL_U, FIRST_V, SMALL_V, FIRST_R
    divstep_product MATRIX_Q, SMALL_Q, FIRST_U, SMALL_R, FIRST_Q
    divstep_product MATRIX_R, SMALL_Q, FIRST_V, SMALL_R, FIRST_R
    divstep_words MATRIX_U, MATRIX_Q
    divstep_words MATRIX_V, MATRIX_R
    ret
end_routine \family\()_divstep_matrix

; Takes 7 steps on SMALL_F and SMALL_G, each of which costs them a good bit, and leaves the matrix.
subroutine \family\()_seven_divsteps
    ldi     SMALL_U, -1
    ldi     SMALL_V, 0
    ldi     SMALL_Q, 0
    ldi     SMALL_R, -1
    .if     \looped
    ldi     FACTOR, 7
    mov     STEPS_LEFT, FACTOR
.Ldivstep\@:
    divstep_on_bytes
    dec     STEPS_LEFT
    brne    .Ldivstep\@
    .else
    .rept   7
    divstep_on_bytes
    .endr
    .endif
    ret
end_routine \family\()_seven_divsteps
.endm

.endif
