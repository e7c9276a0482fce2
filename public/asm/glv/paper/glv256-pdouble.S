; void glv256_pdouble_paper(uint8_t r[96], const uint8_t p[96]);
;
; r = 2p, on Jacobian coordinates in Montgomery form.
; The contract and the code, which every size shares, are in glv/paper/pdouble.inc.

.include "glv/glv256.inc"
.include "glv/paper/pdouble.inc"

.ifndef GLV256_PDOUBLE_PAPER_S
.set GLV256_PDOUBLE_PAPER_S, 1

glv256_parameters
glv_define_pdouble glv256_pdouble_paper

.endif
