; void sect163k1_fsqr_fast(uint8_t r[21], const uint8_t a[21]);
;
; r = a^2 mod f. Changes RAMPZ.
; Aliasing: r may be a.
; Timing:   constant.
;
; This is gf163_sqr_kernel, with registers saved.

.include "gf163-fast/sqr-kernel.S"

.ifndef SECT163K1_FSQR_FAST_S
.set SECT163K1_FSQR_FAST_S, 1

routine sect163k1_fsqr_fast
    wrap_kernel gf163_sqr_kernel, 1
    ret
end_routine sect163k1_fsqr_fast

.endif
