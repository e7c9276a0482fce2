; void glv160_padd_paper(uint8_t r[60], const uint8_t p[60], const uint8_t q[40]);
;
; r = p + q, with r and p Jacobian, q affine, and every coordinate in Montgomery form.
; The contract and the code, which every size shares, are in glv/paper/padd.inc.

.include "glv/paper/padd.inc"
.include "glv/paper/glv160-pdouble.S"

.ifndef GLV160_PADD_PAPER_S
.set GLV160_PADD_PAPER_S, 1

glv160_parameters
glv_define_padd glv160_padd_paper, glv160_pdouble_paper

.endif
