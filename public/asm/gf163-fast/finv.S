; void sect163k1_finv_fast(uint8_t r[21], const uint8_t a[21]);
;
; r = 1/a mod f, or 0 for a = 0.
; Aliasing: r may be a.
; Timing:   depends on a.
;
; This is gf163_inv_kernel, with registers saved.

.include "gf163-fast/inv-kernel.S"

.ifndef SECT163K1_FINV_FAST_S
.set SECT163K1_FINV_FAST_S, 1

routine sect163k1_finv_fast
    wrap_kernel gf163_inv_kernel, 1
    ret
end_routine sect163k1_finv_fast

.endif
