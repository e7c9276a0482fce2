; void secp160r1_fsqr_fast(uint8_t r[20], const uint8_t a[20]);
;
; r = a^2 mod p, below p.
; Aliasing: r may be a; it is written last.
; Timing:   constant. There is no branch.
;
; The square is folded modulo p as it is put together, so its upper half is never stored. This is
; secp160r1_sqr_kernel with registers saved, and with a last step that goes below p.

.include "lib/abi.inc"
.include "int160/square.inc"
.include "secp160r1/fast/fold.inc"

.ifndef SECP160R1_FSQR_FAST_S
.set SECP160R1_FSQR_FAST_S, 1

routine secp160r1_fsqr_fast
    push_saved
    push_pairs YL
    movw    YL, ARG2
    square_parts
    fold_square                         ; below 2^160 + 2^112
    fold_below_p
    fold_store
    pop_pairs YL
    pop_saved
    ret
end_routine secp160r1_fsqr_fast

.endif
