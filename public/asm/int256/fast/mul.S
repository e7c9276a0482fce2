; void int256_mul_fast(uint8_t r[64], const uint8_t a[32], const uint8_t b[32]);
;
; r = a * b.
; Aliasing: a may be b; r must overlap neither.
; Timing:   constant. There is no branch.
;
; Three levels of subtractive Karatsuba turn 1,024 byte products into 432: 27 blocks of four bytes
; by four. The schedule is generated; scripts/schedule/karatsuba.ts has the method.

.include "lib/abi.inc"
.include "int256/product.inc"

.ifndef INT256_FAST_MUL_S
.set INT256_FAST_MUL_S, 1

routine int256_mul_fast
    push_saved
    push_pairs YL
    movw    YL, ARG2
    movw    ZL, ARG3
    int256_product
    clr     ZERO
    pop_pairs YL
    pop_saved
    ret
end_routine int256_mul_fast

.endif
