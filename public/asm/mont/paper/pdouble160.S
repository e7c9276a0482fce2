; void mont160_pdouble_paper(uint8_t r[40], const uint8_t p[40]);
;
; r = 2p, as X then Z.
; The code and its full contract, which every size shares, are in pdouble.inc.

.include "mont/paper/pdouble.inc"

.ifndef MONT160_PDOUBLE_PAPER_S
.set MONT160_PDOUBLE_PAPER_S, 1

mont_curve 160
mont_paper_pdouble mont160_pdouble_paper

.endif
