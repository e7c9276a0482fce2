; void int256_sqr_small(uint8_t r[64], const uint8_t a[32]);
;
; r = a^2.
; Aliasing: r must not overlap a.
; Timing:   constant.
;
; The byte products are those of the fast square, but the top level of Karatsuba calls one
; subroutine three times: see halves.S.

.include "int256/small/sqr-kernel.S"

.ifndef INT256_SMALL_SQR_S
.set INT256_SMALL_SQR_S, 1

routine int256_sqr_small
    wrap_kernel int256_square_kernel_small, 1
    ret
end_routine int256_sqr_small

.endif
