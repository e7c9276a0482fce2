; void int160_sqr_fast(uint8_t r[40], const uint8_t a[20]);
;
; r = a^2.
; Aliasing: r must not overlap a.
; Timing:   constant. There is no branch; the one sign is handled with a mask.
;
; One level of Karatsuba leaves three squares of ten bytes, and each of those needs only 55 of its
; 100 byte products: 165 in all. int160/square.inc explains how.

.include "lib/abi.inc"
.include "int160/square.inc"

.ifndef INT160_SQR_FAST_S
.set INT160_SQR_FAST_S, 1

routine int160_sqr_fast
    push_saved
    push_pairs YL
    movw    YL, ARG2
    square_parts low_half_in_result=1
    recombine_negate
    recombine_into_result
    clr     ZERO
    pop_pairs YL
    pop_saved
    ret
end_routine int160_sqr_fast

.endif
