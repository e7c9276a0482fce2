; void mont160_padd_paper(uint8_t r[40], const uint8_t p[40], const uint8_t q[40],
;                         const uint8_t x[20]);
;
; r = p + q, as X then Z, given the x of p - q in Montgomery form.
; The code and its full contract, which every size shares, are in padd.inc.

.include "mont/paper/padd.inc"

.ifndef MONT160_PADD_PAPER_S
.set MONT160_PADD_PAPER_S, 1

mont_curve 160
mont_paper_padd mont160_padd_paper

.endif
