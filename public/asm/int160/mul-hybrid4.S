; void int160_mul_hybrid4(uint8_t r[40], const uint8_t a[20], const uint8_t b[20]);
;
; r = a * b.
; Aliasing: a may be b; r must overlap neither.
; Timing:   constant. There is no branch.
;
; The hybrid multiplication of Gura et al. with column width 4. Each load serves four products, but
; the accumulator has nine bytes, and every row's carry must ripple to the top of it.
; int160/hybrid.inc has the method.

.include "lib/abi.inc"
.include "int160/hybrid.inc"

.ifndef INT160_MUL_HYBRID4_S
.set INT160_MUL_HYBRID4_S, 1

routine int160_mul_hybrid4
    hybrid_multiply 4
end_routine int160_mul_hybrid4

.endif
