; void mont256_padd_paper(uint8_t r[64], const uint8_t p[64], const uint8_t q[64],
;                         const uint8_t x[32]);
;
; r = p + q, as X then Z, given the x of p - q in Montgomery form.
; The code and its full contract, which every size shares, are in padd.inc.

.include "mont/paper/padd.inc"

.ifndef MONT256_PADD_PAPER_S
.set MONT256_PADD_PAPER_S, 1

mont_curve 256
mont_paper_padd mont256_padd_paper

.endif
