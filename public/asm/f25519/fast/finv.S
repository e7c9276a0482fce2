; void f25519_finv_fast(uint8_t r[32], const uint8_t a[32]);
;
; r = 1/a mod p, or 0 for a = 0. Both are below p.
; Aliasing: r may be a.
; Timing:   constant.
;
; A binary GCD with a fixed number of steps: see int256/inversion.inc.

.include "f25519/inversion.inc"

.ifndef F25519_FAST_FINV_S
.set F25519_FAST_FINV_S, 1

use_variant fast
provide f25519_inv_kernel

routine f25519_finv_fast
    wrap_kernel f25519_inv_kernel, 1
    ret
end_routine f25519_finv_fast

.endif
