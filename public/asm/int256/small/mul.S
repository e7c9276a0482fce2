; void int256_mul_small(uint8_t r[64], const uint8_t a[32], const uint8_t b[32]);
;
; r = a * b.
; Aliasing: a may be b; r must overlap neither.
; Timing:   constant.
;
; The byte products are those of the fast product, but the top level of Karatsuba calls one
; subroutine three times: see halves.S.

.include "int256/small/mul-kernel.S"

.ifndef INT256_SMALL_MUL_S
.set INT256_SMALL_MUL_S, 1

routine int256_mul_small
    wrap_kernel int256_product_kernel_small, 2
    ret
end_routine int256_mul_small

.endif
