; void mont192_pmul_paper(uint8_t q[24], const uint8_t k[24], const uint8_t p[24]);
;
; q = k * p, on x alone, for 0 <= k < n.
; The caller must check that a p from outside is on the curve: this curve's twist is not secure.
; The code and its full contract, which every size shares, are in pmul.inc.

.include "mont/paper/pmul.inc"

.ifndef MONT192_PMUL_PAPER_S
.set MONT192_PMUL_PAPER_S, 1

mont_curve 192
mont_paper_pmul mont192_pmul_paper, mont192_paper_step

.endif
