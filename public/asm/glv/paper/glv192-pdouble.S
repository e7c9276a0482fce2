; void glv192_pdouble_paper(uint8_t r[72], const uint8_t p[72]);
;
; r = 2p, on Jacobian coordinates in Montgomery form.
; The contract and the code, which every size shares, are in glv/paper/pdouble.inc.

.include "glv/glv192.inc"
.include "glv/paper/pdouble.inc"

.ifndef GLV192_PDOUBLE_PAPER_S
.set GLV192_PDOUBLE_PAPER_S, 1

glv192_parameters
glv_define_pdouble glv192_pdouble_paper

.endif
