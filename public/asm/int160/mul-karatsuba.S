; void int160_mul_karatsuba(uint8_t r[40], const uint8_t a[20], const uint8_t b[20]);
;
; r = a * b.
; Aliasing: a may be b; r must overlap neither.
; Timing:   constant. There is no branch; signs are handled with masks.
;
; Two levels of subtractive Karatsuba turn 400 byte products into 225: nine blocks of five bytes by
; five, each done in registers. int160/karatsuba.inc explains the levels, and int160/block.inc a
; block.

.include "lib/abi.inc"
.include "int160/karatsuba.inc"

.ifndef INT160_MUL_KARATSUBA_S
.set INT160_MUL_KARATSUBA_S, 1

routine int160_mul_karatsuba
    push_saved
    push_pairs YL
    movw    YL, ARG2
    movw    ZL, ARG3
    karatsuba_parts low_half_in_result=1
    recombine_apply_sign
    recombine_into_result
    clr     ZERO
    pop_pairs YL
    pop_saved
    ret
end_routine int160_mul_karatsuba

.endif
