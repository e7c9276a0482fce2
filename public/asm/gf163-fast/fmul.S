; void sect163k1_fmul_fast(uint8_t r[21], const uint8_t a[21], const uint8_t b[21]);
;
; r = a * b mod f.
; Aliasing: r may be a or b, and a may be b.
; Timing:   constant.
;
; This is gf163_mul_kernel, with registers saved.

.include "gf163-fast/mul-kernel.S"

.ifndef SECT163K1_FMUL_FAST_S
.set SECT163K1_FMUL_FAST_S, 1

routine sect163k1_fmul_fast
    wrap_kernel gf163_mul_kernel, 2
    ret
end_routine sect163k1_fmul_fast

.endif
