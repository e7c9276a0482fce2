; void int256_sqr_fast(uint8_t r[64], const uint8_t a[32]);
;
; r = a^2.
; Aliasing: r must not overlap a.
; Timing:   constant. There is no branch.
;
; Two levels of Karatsuba leave nine squares of eight bytes, and each of those needs only 36 of its
; 64 byte products. The schedule is generated; scripts/schedule/blocks.ts has the method.

.include "lib/abi.inc"
.include "int256/square.inc"

.ifndef INT256_FAST_SQR_S
.set INT256_FAST_SQR_S, 1

routine int256_sqr_fast
    push_saved
    push_pairs YL
    movw    YL, ARG2
    int256_square
    clr     ZERO
    pop_pairs YL
    pop_saved
    ret
end_routine int256_sqr_fast

.endif
