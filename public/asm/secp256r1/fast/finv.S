; void secp256r1_finv_fast(uint8_t r[32], const uint8_t a[32]);
;
; r = 1/a mod p, or 0 for a = 0. Both are below p.
; Aliasing: r may be a.
; Timing:   constant.
;
; A binary GCD with a fixed number of steps: see int256/inversion.inc.

.include "secp256r1/inversion.inc"

.ifndef SECP256R1_FAST_FINV_S
.set SECP256R1_FAST_FINV_S, 1

use_variant fast
provide secp256r1_inv_kernel

routine secp256r1_finv_fast
    wrap_kernel secp256r1_inv_kernel, 1
    ret
end_routine secp256r1_finv_fast

.endif
