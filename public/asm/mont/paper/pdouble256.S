; void mont256_pdouble_paper(uint8_t r[64], const uint8_t p[64]);
;
; r = 2p, as X then Z.
; The code and its full contract, which every size shares, are in pdouble.inc.

.include "mont/paper/pdouble.inc"

.ifndef MONT256_PDOUBLE_PAPER_S
.set MONT256_PDOUBLE_PAPER_S, 1

mont_curve 256
mont_paper_pdouble mont256_pdouble_paper

.endif
