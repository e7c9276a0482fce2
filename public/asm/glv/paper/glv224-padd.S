; void glv224_padd_paper(uint8_t r[84], const uint8_t p[84], const uint8_t q[56]);
;
; r = p + q, with r and p Jacobian, q affine, and every coordinate in Montgomery form.
; The contract and the code, which every size shares, are in glv/paper/padd.inc.

.include "glv/paper/padd.inc"
.include "glv/paper/glv224-pdouble.S"

.ifndef GLV224_PADD_PAPER_S
.set GLV224_PADD_PAPER_S, 1

glv224_parameters
glv_define_padd glv224_padd_paper, glv224_pdouble_paper

.endif
