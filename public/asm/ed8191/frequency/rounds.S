; ed8191_rounds: the twelve reduction rounds of Gülen's Algorithm 4.2. products.inc jumps here.
;
; It takes the 26 values C of a product, and leaves at Y those of C / t^12 mod t^13 - 2, below p.
; Changes: every register but Y, and every flag. It never multiplies.
; Timing:  its branches depend on the data, but each takes the same time either way.
;
; A round finds S = -(the sum of all C) / 26, which is minus the constant coefficient. It adds
; S * (1 - t^13 / 2), a multiple of the modulus that clears that coefficient, and divides by t.
; For each x = 2^k, let U = c(x) + c(-x) and V = c(-x) - c(x). Then a round is
;
;     S = -(the sum of the 13 U) / 26,    new U = (V + S) / -x,    new V = (U + 2S) / -x.
;
; The division moves no bits: after j rounds, the words hold U and V times the scale 2 * (-x)^j.
; So the sum weighs word k by 1 / x^j, and S is added as S * x^j. Taken in the right order, each of
; these is half the one before, and so the only rotations are by one bit. The last round takes the
; scale off.
;
; The U are in the bank of registers, and the V in one half of the result. A round stores each U in
; the other half as the new V, and loads the V in its place.
;
; Bounds: the words come at most p + 7, and a round adds at most p + 8. The sixth folds them back
; to p + 7. So they stay below 7.1p, and below 6.1p wherever they are summed.

.include "ed8191/frequency/bank.inc"

.ifndef ED8191_FREQUENCY_ROUNDS_S
.set ED8191_FREQUENCY_ROUNDS_S, 1

; Names the halves of the result from which round j loads, and to which it stores.
.macro dft_begin_round j:req
ed8191_round_\j:
    .set    DFT_OLD, ED8191_M * (\j % 2)
    .set    DFT_NEW, ED8191_M - DFT_OLD
.endm

; In round 0 every scale is the same, so all words take the same S.
.macro dft_first_round
    dft_begin_round 0
    dft_plain_sum ED8191_M+1-DFT_SHIFT
    dft_divide_by_minus_26              ; 2S
    movw    DFT_SPARE, DFT_SUM
    mersenne_halve DFT_SPARE            ; S
    .set    .Lpair, 0
    .rept   ED8191_M
    dft_choose .Lpair
    mersenne_add DFT_WORD, DFT_SUM
    mersenne_store DFT_NEW+DFT_K, DFT_WORD
    mersenne_load DFT_WORD, Y, DFT_OLD+DFT_K
    mersenne_add DFT_WORD, DFT_SPARE
    .set    .Lpair, .Lpair + 1
    .endr
.endm

; Runs the macro `step` on each pair, in the order in which x^j halves. When a pair's turn comes,
; DFT_SUM is its 2S * x^j, and the step must leave the half of that for the next.
.macro dft_for_each_pair j:req, step:req
    .set    DFT_TURN, 0
    .rept   ED8191_M
    dft_choose_by_power \j, ED8191_M+DFT_SHIFT-1-DFT_TURN
    \step
    .set    DFT_TURN, DFT_TURN + 1
    .endr
.endm

.macro dft_find_s j:req
    dft_begin_round \j
    dft_sum \j
    dft_divide_by_minus_26
.endm

.macro dft_exchange
    mersenne_add DFT_WORD, DFT_SUM      ; U + 2S
    mersenne_store DFT_NEW+DFT_K, DFT_WORD
    mersenne_load DFT_WORD, Y, DFT_OLD+DFT_K
    .if     DFT_TURN < ED8191_M - 1
    mersenne_halve DFT_SUM
    mersenne_add DFT_WORD, DFT_SUM      ; V + S
    .else
    mersenne_add DFT_WORD, DFT_SPARE    ; a 13th halving would only come full circle
    .endif
.endm

.macro dft_round j:req
    dft_find_s \j
    movw    DFT_SPARE, DFT_SUM
    dft_for_each_pair \j, dft_exchange
.endm

.macro dft_exchange_and_fold
    mersenne_add DFT_WORD, DFT_SUM      ; U + 2S
    mersenne_fold DFT_WORD, DFT_SPARE, 1+DFT_SPARE
    mersenne_store DFT_NEW+DFT_K, DFT_WORD
    mersenne_load DFT_WORD, Y, DFT_OLD+DFT_K
    mersenne_halve DFT_SUM
    mersenne_add DFT_WORD, DFT_SUM      ; V + S
    mersenne_fold DFT_WORD, DFT_SPARE, 1+DFT_SPARE
.endm

.macro dft_folding_round j:req
    dft_find_s \j                       ; which leaves 0 in the high byte of DFT_SPARE
    dft_for_each_pair \j, dft_exchange_and_fold
.endm

; The last round needs two more pairs, so the bank's last two words wait in memory.
.set DFT_FIRST_WAITING, 11
.set DFT_DIFFERENCE, 2 * DFT_FIRST_WAITING
.set DFT_SCRATCH, DFT_DIFFERENCE + 2

; Goes on from the new U and V to c(x) = (U - V) / 2 and c(-x) = (U + V) / 2. With that 2, the scale
; is 4 * x^12, and to divide by it is to multiply by 2^(k - 2).
.macro dft_finish_pair
    .if     DFT_K >= DFT_FIRST_WAITING
    .set    DFT_WORD, DFT_FINISHED
    mersenne_load DFT_WORD, Y, DFT_NEW+DFT_K
    .endif
    mersenne_add DFT_WORD, DFT_SUM      ; the new V
    mersenne_load DFT_SPARE, Y, DFT_OLD+DFT_K
    mersenne_halve DFT_SUM
    mersenne_add DFT_SPARE, DFT_SUM     ; the new U

    .set    DFT_BITS, (DFT_K + ED8191_M - 2) % ED8191_M
    ldi     DFT_DIFFERENCE, lo8(8 * ED8191_P)
    ldi     1+DFT_DIFFERENCE, hi8(8 * ED8191_P)
    mersenne_sub DFT_DIFFERENCE, DFT_WORD
    mersenne_add DFT_DIFFERENCE, DFT_SPARE          ; below 15.1p
    mersenne_store_rotated DFT_PLUS, DFT_DIFFERENCE, DFT_BITS, DFT_SCRATCH
    mersenne_add DFT_SPARE, DFT_WORD
    mersenne_store_rotated DFT_MINUS, DFT_SPARE, DFT_BITS, DFT_SCRATCH
    .set    DFT_FINISHED, DFT_WORD
.endm

.macro dft_last_round j:req
    dft_find_s \j
    mersenne_store DFT_NEW+DFT_FIRST_WAITING, DFT_DIFFERENCE
    mersenne_store DFT_NEW+DFT_FIRST_WAITING+1, DFT_SCRATCH
    dft_for_each_pair \j, dft_finish_pair
.endm

subroutine ed8191_rounds
    dft_first_round
    dft_round 1
    dft_round 2
    dft_round 3
    dft_round 4
    dft_folding_round 5
    dft_round 6
    dft_round 7
    dft_round 8
    dft_round 9
    dft_round 10
    dft_last_round 11
ed8191_round_12:
    ret
end_routine ed8191_rounds

.endif
