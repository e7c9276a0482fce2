; ARG1 = 1 / ARG1 modulo 8191, by the binary Euclidean algorithm, which never multiplies.
;
; The pair may hold any 16 bits. The result is below 8191, and is 0 for a multiple of 8191.
; Timing: variable.
; Changes r16 to r23.
;
; With a as the input, U = U_FACTOR a and V = V_FACTOR a modulo p throughout, and V is odd. When U
; reaches 0, V is the greatest common divisor, 1.

.include "lib/abi.inc"
.include "lib/chains.inc"
.include "ed8191/field.inc"

.ifndef ED8191_INVERT_WORD_S
.set ED8191_INVERT_WORD_S, 1

.set SPARE, 16
.set U, 18
.set V, 20
.set U_FACTOR, 22
.set V_FACTOR, ARG1

.macro ed8191_swap_pairs first:req, second:req
    movw    SPARE, \first
    movw    \first, \second
    movw    \second, SPARE
.endm

subroutine ed8191_invert_word
    movw    U, ARG1
    set_pair V, ED8191_P
    ldi     U_FACTOR, 1
    ldi     U_FACTOR+1, 0
    clear_bytes V_FACTOR, 2

.Linvert_word_next:
    sbrs    U, 0
    rjmp    .Linvert_word_even
    chain   cp, cpc, U, V, 2
    brsh    1f
    ed8191_swap_pairs U, V
    ed8191_swap_pairs U_FACTOR, V_FACTOR
1:  chain   sub, sbc, U, V, 2
    chain   sub, sbc, U_FACTOR, V_FACTOR, 2
    brcc    .Linvert_word_even
    add_to_pair U_FACTOR, ED8191_P

.Linvert_word_even:
    shift_right U_FACTOR, 2             ; halving modulo 2^13 - 1 is a rotation
    brcc    2f
    ori     U_FACTOR+1, hi8(1 << 12)
2:  shift_right U, 2
    mov     SPARE, U
    or      SPARE, U+1
    brne    .Linvert_word_next
    ret
end_routine ed8191_invert_word

.endif
