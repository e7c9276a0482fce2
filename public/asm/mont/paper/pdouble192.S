; void mont192_pdouble_paper(uint8_t r[48], const uint8_t p[48]);
;
; r = 2p, as X then Z.
; The code and its full contract, which every size shares, are in pdouble.inc.

.include "mont/paper/pdouble.inc"

.ifndef MONT192_PDOUBLE_PAPER_S
.set MONT192_PDOUBLE_PAPER_S, 1

mont_curve 192
mont_paper_pdouble mont192_pdouble_paper

.endif
