; void mont160_pmul_fast(uint8_t q[20], const uint8_t k[20], const uint8_t p[20]);
;
; q = k * p, for 0 <= k < n. p and q are x alone, plain and below the prime; 0 stands for infinity.
; An x that is not on the curve is multiplied on its twist, which is secure too. A p whose order is
; even lets q show up to three low bits of k, so for a peer's key use mont160_ecdh_fast.
; Aliasing: q may overlap either input, as it is written last.
; Timing:   constant in k and p, the inversion included.
;
; The ladder is that of the paper variant, in mont/ladder.inc. Only the field arithmetic differs.

.include "mont/fast/step.S"

.ifndef MONT160_PMUL_FAST_S
.set MONT160_PMUL_FAST_S, 1

mont_curve 160
mont_use_kernels
mont_pmul mont160_pmul_fast, mont160_fast_step

.endif
