; void mont224_pdouble_paper(uint8_t r[56], const uint8_t p[56]);
;
; r = 2p, as X then Z.
; The code and its full contract, which every size shares, are in pdouble.inc.

.include "mont/paper/pdouble.inc"

.ifndef MONT224_PDOUBLE_PAPER_S
.set MONT224_PDOUBLE_PAPER_S, 1

mont_curve 224
mont_paper_pdouble mont224_pdouble_paper

.endif
