; void mont256_pmul_paper(uint8_t q[32], const uint8_t k[32], const uint8_t p[32]);
;
; q = k * p, on x alone, for 0 <= k < n.
; The caller must check that a p from outside is on the curve: this curve's twist is not secure.
; The code and its full contract, which every size shares, are in pmul.inc.

.include "mont/paper/pmul.inc"

.ifndef MONT256_PMUL_PAPER_S
.set MONT256_PMUL_PAPER_S, 1

mont_curve 256
mont_paper_pmul mont256_pmul_paper, mont256_paper_step

.endif
