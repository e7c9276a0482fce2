; void int160_mul_hybrid2(uint8_t r[40], const uint8_t a[20], const uint8_t b[20]);
;
; r = a * b.
; Aliasing: a may be b; r must overlap neither.
; Timing:   constant. There is no branch.
;
; The hybrid multiplication of Gura et al. with column width 2. Each load serves two products, so it
; loads half as often as product scanning, and still needs few registers. int160/hybrid.inc has the
; method.

.include "lib/abi.inc"
.include "int160/hybrid.inc"

.ifndef INT160_MUL_HYBRID2_S
.set INT160_MUL_HYBRID2_S, 1

routine int160_mul_hybrid2
    hybrid_multiply 2
end_routine int160_mul_hybrid2

.endif
