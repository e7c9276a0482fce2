; FAMILY_divstep_apply: multiplies the pair of numbers at Y by a batch's matrix. See batches.inc.
;
; Works mod 256^LENGTH, for LENGTH from 1 to DIVSTEP_BYTES, and then extends each sign by two bytes,
; ready for the next batch. Keeps the matrix. Changes Y.
; Timing: depends on LENGTH alone.
;
; One pass reads a byte of each number and writes a byte of each. A row's sum has three bytes, whose
; registers rotate roles so that no carry is ever moved. The loop is unrolled for half the bytes,
; and the first round is entered part of the way through.

.include "lib/chip.inc"
.include "lib/divsteps/shared.inc"

.ifndef LIB_DIVSTEPS_APPLY_INC
.set LIB_DIVSTEPS_APPLY_INC, 1

.set DIVSTEP_WORDS_PER_BYTE, 36         ; the size of divstep_apply_byte

.macro divstep_apply_registers
    divstep_registers
    .set    U_HIGH, 16                  ; the signed halves of the entries, where mulsu reaches them
    .set    V_HIGH, 17
    .set    Q_HIGH, 18
    .set    R_HIGH, 19
    .set    TOP_A, MATRIX_U + 1         ; the sums borrow the places that those leave
    .set    TOP_B, MATRIX_V + 1
    .set    TOP_C, XL
    .set    BOTTOM_A, MATRIX_Q + 1
    .set    BOTTOM_B, MATRIX_R + 1
    .set    BOTTOM_C, XH
.endm

; high:middle:low += byte * the entry whose halves are given.
.macro divstep_term low:req, middle:req, high:req, byte:req, entry_low:req, entry_high:req
    mul     \entry_low, \byte
    add     \low, PRODUCT_LOW
    adc     \middle, PRODUCT_HIGH
    adc     \high, NOTHING
    mulsu   \entry_high, \byte
    add     \middle, PRODUCT_LOW
    adc     \high, PRODUCT_HIGH
.endm

; A signed carry comes in in middle:low, and the next leaves in high:middle. A row's products total
; at most 2^15 * 255 in size, so with the carry they just fit 24 signed bits.
.macro divstep_apply_byte low:req, middle:req, high:req
    ld      F_BYTE, Y
    ldd     G_BYTE, Y+1
    divstep_sign TOP_\high, TOP_\middle
    divstep_term TOP_\low, TOP_\middle, TOP_\high, F_BYTE, MATRIX_U, U_HIGH
    divstep_term TOP_\low, TOP_\middle, TOP_\high, G_BYTE, MATRIX_V, V_HIGH
    st      Y+, TOP_\low
    divstep_sign BOTTOM_\high, BOTTOM_\middle
    divstep_term BOTTOM_\low, BOTTOM_\middle, BOTTOM_\high, F_BYTE, MATRIX_Q, Q_HIGH
    divstep_term BOTTOM_\low, BOTTOM_\middle, BOTTOM_\high, G_BYTE, MATRIX_R, R_HIGH
    st      Y+, BOTTOM_\low
.endm

; Jumps to LENGTH bytes' worth of code before the loop's `end`, for LENGTH from `least` to `most`,
; by halving that range. It is for chips on which ijmp cannot reach all of flash. eijmp could, but
; only by changing EIND, which avr-gcc's interrupt handlers rely on.
.macro divstep_search_entry end:req, least:req, most:req
    .if     \least == \most
    rjmp    \end - 2 * DIVSTEP_WORDS_PER_BYTE * \least
    .else
    cpi     LENGTH, (\least+\most)/2 + 1
    brsh    .Ldivstep_upper_half\@
    divstep_search_entry \end, \least, ((\least+\most)/2)
.Ldivstep_upper_half\@:
    divstep_search_entry \end, ((\least+\most)/2+1), \most
    .endif
.endm

.macro divstep_apply_unrolled
    .set    DIVSTEP_ROUND, (DIVSTEP_BYTES + 5) / 6 * 3
    clt                                 ; T says that a whole round is to follow
    cpi     LENGTH, DIVSTEP_ROUND + 1
    brlo    .Ldivstep_apply_enter\@
    subi    LENGTH, DIVSTEP_ROUND
    set
.Ldivstep_apply_enter\@:
    .if     RETURN_ADDRESS_BYTES == 3
    divstep_search_entry .Ldivstep_apply_end\@, 1, DIVSTEP_ROUND
    .else
    ldi     ZL, pm_lo8(.Ldivstep_apply_end\@)
    ldi     ZH, pm_hi8(.Ldivstep_apply_end\@)
    ldi     F_BYTE, DIVSTEP_WORDS_PER_BYTE
    mul     F_BYTE, LENGTH
    sub     ZL, PRODUCT_LOW
    sbc     ZH, PRODUCT_HIGH
    ijmp
    .endif

.Ldivstep_apply_round\@:
    .rept   DIVSTEP_ROUND / 3
    divstep_apply_byte A, B, C
    divstep_apply_byte B, C, A
    divstep_apply_byte C, A, B
    .endr
.Ldivstep_apply_end\@:
    brtc    .Ldivstep_apply_extend\@
    clt
    rjmp    .Ldivstep_apply_round\@
.Ldivstep_apply_extend\@:
.endm

; A byte at a time, in a twentieth of the flash. It moves the carries instead.
.macro divstep_apply_looped
.Ldivstep_apply_byte\@:
    divstep_apply_byte C, A, B
    dec     LENGTH
    breq    .Ldivstep_applied\@
    mov     TOP_C, TOP_A
    mov     TOP_A, TOP_B
    mov     BOTTOM_C, BOTTOM_A
    mov     BOTTOM_A, BOTTOM_B
    rjmp    .Ldivstep_apply_byte\@
.Ldivstep_applied\@:
.endm

.macro divstep_apply_routine family:req, looped=0
    divstep_apply_registers

subroutine \family\()_divstep_apply
    mov     U_HIGH, MATRIX_U+1
    mov     V_HIGH, MATRIX_V+1
    mov     Q_HIGH, MATRIX_Q+1
    mov     R_HIGH, MATRIX_R+1
    .irp    sum, TOP_A, TOP_B, TOP_C, BOTTOM_A, BOTTOM_B, BOTTOM_C
    clr     \sum
    .endr

    .if     \looped
    divstep_apply_looped
    .else
    divstep_apply_unrolled
    .endif

    divstep_sign F_BYTE, TOP_C          ; these were the last bytes stored
    divstep_sign G_BYTE, BOTTOM_C
    .rept   2
    st      Y+, F_BYTE
    st      Y+, G_BYTE
    .endr
    mov     MATRIX_U+1, U_HIGH
    mov     MATRIX_V+1, V_HIGH
    mov     MATRIX_Q+1, Q_HIGH
    mov     MATRIX_R+1, R_HIGH
    ret
end_routine \family\()_divstep_apply
.endm

.endif
