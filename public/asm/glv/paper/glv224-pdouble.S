; void glv224_pdouble_paper(uint8_t r[84], const uint8_t p[84]);
;
; r = 2p, on Jacobian coordinates in Montgomery form.
; The contract and the code, which every size shares, are in glv/paper/pdouble.inc.

.include "glv/glv224.inc"
.include "glv/paper/pdouble.inc"

.ifndef GLV224_PDOUBLE_PAPER_S
.set GLV224_PDOUBLE_PAPER_S, 1

glv224_parameters
glv_define_pdouble glv224_pdouble_paper

.endif
