; void mont192_padd_paper(uint8_t r[48], const uint8_t p[48], const uint8_t q[48],
;                         const uint8_t x[24]);
;
; r = p + q, as X then Z, given the x of p - q in Montgomery form.
; The code and its full contract, which every size shares, are in padd.inc.

.include "mont/paper/padd.inc"

.ifndef MONT192_PADD_PAPER_S
.set MONT192_PADD_PAPER_S, 1

mont_curve 192
mont_paper_padd mont192_padd_paper

.endif
