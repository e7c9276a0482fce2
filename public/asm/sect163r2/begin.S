; void sect163r2_begin_product(uint8_t r[21], const uint8_t a[21], const uint8_t b[21]);
;
; Sets a serial multiplier going on r = a b, and returns without waiting for it. Until gfmul_wait,
; the caller must leave r alone and not change a or b.
;
; Aliasing: r may be a or b.
; Timing:   constant.

.include "gf163-hardware/serial.inc"

.ifndef SECT163R2_BEGIN_S
.set SECT163R2_BEGIN_S, 1

subroutine sect163r2_begin_product
    gfmul_start ARG1, ARG2, ARG3
    ret
end_routine sect163r2_begin_product

.endif
