; void mont224_pmul_paper(uint8_t q[28], const uint8_t k[28], const uint8_t p[28]);
;
; q = k * p, on x alone, for 0 <= k < n.
; The caller must check that a p from outside is on the curve: this curve's twist is not secure.
; The code and its full contract, which every size shares, are in pmul.inc.

.include "mont/paper/pmul.inc"

.ifndef MONT224_PMUL_PAPER_S
.set MONT224_PMUL_PAPER_S, 1

mont_curve 224
mont_paper_pmul mont224_pmul_paper, mont224_paper_step

.endif
