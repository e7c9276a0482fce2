; ed8191_rounds: the twelve reduction rounds of Gülen's Algorithm 4.2. products.inc jumps here.
;
; It takes twice the 26 values of a product c, each at most 3p: the first 13 at Y, and in the bank
; the sum of each pair. It leaves at Y the values of c / t^12 mod t^13 - 2, below p.
; Changes: every register and flag. It takes 40 bytes of stack, and never multiplies.
; Timing:  its branches depend on the data, but each takes the same time either way.
;
; A round finds S, which is minus the constant coefficient. It adds S * (1 - t^13 / 2), a multiple
; of the modulus that clears that coefficient, and divides by t. What it adds at t^13 does not come
; down to the constant place within twelve rounds. So round j's S is minus coefficient j of c
; itself, and the values need not be brought up to date between rounds. For each x = 2^k, let
; U = c(x) + c(-x) and V = c(x) - c(-x). Then
;
;     S = -(the sum of the 13 U / x^j) / 26 if j is even, and the same with V if j is odd.
;
; Each round leaves its S on the stack, as a debt. Let E be the sum of S * x^j over the even rounds
; so far, and O that over the odd ones. After n rounds, the algorithm's values are
;
;     (2 c(x) + E + O) / (2 x^n)    and    (2 c(-x) + 3 (E - O)) / (2 (-x)^n).
;
; The last round works these out, so each value is loaded, rotated and reduced only once. The bank
; cannot hold both U and V, so the even rounds' sums are taken first, while it holds U.

.include "ed8191/frequency/bank.inc"
.include "ed8191/frequency/settle.inc"

.ifndef ED8191_FREQUENCY_ROUNDS_S
.set ED8191_FREQUENCY_ROUNDS_S, 1

; During the rounds Y points to a frame: the result's address, and then a word for each even round.
; That word is the round's sum, and then its debt, -S * 2^11. The odd rounds push S * 2^11 below the
; frame. Round 0 keeps just -S, as every word takes the same multiple of it.
.set DFT_FRAME_BYTES, 2 + 2 * 6

.macro dft_load_slot j:req
    ldd     DFT_SUM, Y+FRAME+2+\j
    ldd     1+DFT_SUM, Y+FRAME+3+\j
.endm

; DFT_SUM = 2 * the plain sum of the bank's words, at most p + 156. Each word is at most 6p.
.macro dft_first_sum
    movw    DFT_SUM, 0
    clr     DFT_SPARE
    clr     1+DFT_SPARE
    .irp    k, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12
    mersenne_add DFT_SUM, 2*\k
    adc     DFT_SPARE, 1+DFT_SPARE
    .endr
    mersenne_split_long DFT_SPARE, DFT_SUM, 1+DFT_SPARE, 1
    clr     DFT_SPARE
    add     DFT_SUM, 1+DFT_SPARE
    adc     1+DFT_SUM, DFT_SPARE
.endm

; Takes the bank from U to -V, and stores the 13 values that are not yet at Y.
;
; 3 * 2^13 is added to keep each word from going below 0. No odd round sees it, as the 13 weights
; of a sum add up to p.
.macro dft_sums_to_differences
    ldi     DFT_SUM, hi8(3 << ED8191_M)
    .irp    k, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12
    dft_choose \k
    mersenne_load DFT_SPARE, Y, \k
    mersenne_sub DFT_WORD, DFT_SPARE
    mersenne_store \k+ED8191_M, DFT_WORD
    .if     DFT_PLUS == \k
    mersenne_sub DFT_WORD, DFT_SPARE
    .else
    mersenne_sub DFT_SPARE, DFT_WORD
    movw    DFT_WORD, DFT_SPARE
    .endif
    add     1+DFT_WORD, DFT_SUM
    .endr
.endm

; Finds a round's debt. The words are doubled and the sum is halved, so the division by 104 gives
; the coefficient over 4, and 1/4 is 2^11. Round 0's sum is doubled instead.
.macro dft_round j:req
ed8191_round_\j:
    .if     \j % 2
    dft_sum \j, -1
    dft_divide_by_104
    .if     \j < 11
    push_pairs DFT_SUM
    .endif
    .else
    dft_load_slot \j
    dft_divide_by_104
    std     Y+FRAME+2+\j, DFT_SUM
    std     Y+FRAME+3+\j, 1+DFT_SUM
    .endif
.endm

; Every word of the bank = 8p - 8 + round 0's S, which leaves room to subtract the other debts.
; dft_settle_pair says why it is 8 short. Word 0 takes twice as much, as in dft_spread.
.macro dft_spread_first
    dft_load_slot 0
    ldi     2*12, lo8(8 * ED8191_P - 8)
    ldi     2*12+1, hi8(8 * ED8191_P - 8)
    mersenne_sub 2*12, DFT_SUM
    .irp    k, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
    movw    2*\k, 2*12
    .endr
    adiw    DFT_SUM, 8
    mersenne_sub 2*0, DFT_SUM
.endm

subroutine ed8191_rounds
    clr     1+DFT_SPARE
    .irp    j, 10, 8, 6, 4, 2
    dft_sum \j, -1
    push_pairs DFT_SUM
    .endr
    dft_first_sum
    push_pairs DFT_SUM, YL
    dft_sums_to_differences
    in      YL, SPL
    in      YH, SPH

    .irp    j, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
    dft_round \j
    .endr

    dft_spread 11, movw                 ; the bank = O
    .irp    j, 9, 7, 5, 3, 1
    pop_pairs DFT_SUM
    dft_spread \j, mersenne_add
    .endr
    dft_put_bank_aside

    dft_spread_first                    ; the bank = E - 8
    .irp    j, 2, 4, 6, 8, 10
    dft_load_slot \j
    dft_spread \j, mersenne_sub
    .endr

    ldd     DFT_SUM, Y+FRAME
    ldd     YH, Y+FRAME+1
    mov     YL, DFT_SUM
    dft_settle
ed8191_round_12:
    in      YL, SPL
    in      YH, SPH
    close_frame DFT_FRAME_BYTES
    ret
end_routine ed8191_rounds

.endif
