; void opf160_fsqr_fast(uint8_t r[20], const uint8_t a[20]);
;
; r = a^2 / 2^160 mod p, for p = 65356 * 2^144 + 1.
; a is any value below 2^160; r is below 2^160, but may not be below p.
; Aliasing: r may be a; r is written last.
; Timing:   constant. There is no branch.
;
; The square takes 165 byte products, and the reduction 20 more: see reduce.inc.

.include "lib/abi.inc"
.include "opf160-fast/reduce.inc"

.ifndef OPF160_FSQR_FAST_S
.set OPF160_FSQR_FAST_S, 1

routine opf160_fsqr_fast
    push_saved
    push_pairs YL
    movw    YL, ARG2
    opf_fast_square 65356
    pop_pairs YL
    pop_saved
    ret
end_routine opf160_fsqr_fast

.endif
