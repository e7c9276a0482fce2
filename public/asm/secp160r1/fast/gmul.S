; void secp160r1_gmul_fast(uint8_t q[40], const uint8_t k[21]);
;
; q = k * G, for k from 0 to n - 1. q is affine, with all zeros for infinity.
; Aliasing: k is read before q is written.
; Timing:   constant in k. Which table entries are read depends on k.
;
; G never changes, so nearly all the doublings are done in advance, in the table of comb.S.
;
; An addition of B to A fails if A = B, and A = -B would leave infinity for the next one. A - B and
; A + B are G times a sum of distinct signed powers of 2, which is never 0. The table's generator
; checks that before the last addition it is no other multiple of n either, whatever the signs. In
; the last, A + B = k' G is infinity only for k = 0, rightly. A = B would need k' to be 2 b more
; than an odd multiple of n, where B = b G; the generator checks that no such k' is from 1 to n.
; The order matters: with the lowest block last, one would be.

.include "secp160r1/fast/add.S"
.include "secp160r1/fast/comb.S"
.include "secp160r1/fast/double.S"
.include "secp160r1/fast/to-affine.S"

.ifndef SECP160R1_GMUL_FAST_S
.set SECP160R1_GMUL_FAST_S, 1

secp160r1_workspace calls=0
.set COUNT, 16

routine secp160r1_gmul_fast
    secp160r1_open_workspace DIGITS+SECP160R1_COMB_COLUMNS*(1+2*SECP160R1_COMB_BLOCKS)
    ldi     COUNT, SECP160R1_COMB_COLUMNS-1
    std     Y+STEP, COUNT
    ldi     COUNT, SECP160R1_COMB_BLOCKS-1
    std     Y+SUBSTEP, COUNT
    movw    ZL, ARG2
    call    secp160r1_comb_digits
    call    secp160r1_fetch_comb
    secp160r1_start_sum
    count_down COUNT, SUBSTEP
    call    secp160r1_fetch_comb
    call    secp160r1_add_affine
    rjmp    .Lgmul_next_block

.Lgmul_column:
    ldi     COUNT, SECP160R1_COMB_BLOCKS-1
    std     Y+SUBSTEP, COUNT
    call    secp160r1_double
.Lgmul_block:
    call    secp160r1_fetch_comb
    call    secp160r1_add
.Lgmul_next_block:
    count_down COUNT, SUBSTEP
    brcc    .Lgmul_block
    count_down COUNT, STEP
    brcc    .Lgmul_column

    call    secp160r1_to_affine
    close_workspace
    ret
end_routine secp160r1_gmul_fast

.endif
