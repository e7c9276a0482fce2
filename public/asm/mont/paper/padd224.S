; void mont224_padd_paper(uint8_t r[56], const uint8_t p[56], const uint8_t q[56],
;                         const uint8_t x[28]);
;
; r = p + q, as X then Z, given the x of p - q in Montgomery form.
; The code and its full contract, which every size shares, are in padd.inc.

.include "mont/paper/padd.inc"

.ifndef MONT224_PADD_PAPER_S
.set MONT224_PADD_PAPER_S, 1

mont_curve 224
mont_paper_padd mont224_padd_paper

.endif
