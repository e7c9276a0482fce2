; void glv256_padd_paper(uint8_t r[96], const uint8_t p[96], const uint8_t q[64]);
;
; r = p + q, with r and p Jacobian, q affine, and every coordinate in Montgomery form.
; The contract and the code, which every size shares, are in glv/paper/padd.inc.

.include "glv/paper/padd.inc"
.include "glv/paper/glv256-pdouble.S"

.ifndef GLV256_PADD_PAPER_S
.set GLV256_PADD_PAPER_S, 1

glv256_parameters
glv_define_padd glv256_padd_paper, glv256_pdouble_paper

.endif
