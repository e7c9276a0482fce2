; void mont160_pmul_paper(uint8_t q[20], const uint8_t k[20], const uint8_t p[20]);
;
; q = k * p, on x alone, for 0 <= k < n.
; Any p below the prime will do, as this curve's twist is secure.
; The code and its full contract, which every size shares, are in pmul.inc.

.include "mont/paper/pmul.inc"

.ifndef MONT160_PMUL_PAPER_S
.set MONT160_PMUL_PAPER_S, 1

mont_curve 160
mont_paper_pmul mont160_pmul_paper, mont160_paper_step

.endif
