; void glv160_pdouble_paper(uint8_t r[60], const uint8_t p[60]);
;
; r = 2p, on Jacobian coordinates in Montgomery form.
; The contract and the code, which every size shares, are in glv/paper/pdouble.inc.

.include "glv/glv160.inc"
.include "glv/paper/pdouble.inc"

.ifndef GLV160_PDOUBLE_PAPER_S
.set GLV160_PDOUBLE_PAPER_S, 1

glv160_parameters
glv_define_pdouble glv160_pdouble_paper

.endif
