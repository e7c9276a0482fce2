; void glv192_padd_paper(uint8_t r[72], const uint8_t p[72], const uint8_t q[48]);
;
; r = p + q, with r and p Jacobian, q affine, and every coordinate in Montgomery form.
; The contract and the code, which every size shares, are in glv/paper/padd.inc.

.include "glv/paper/padd.inc"
.include "glv/paper/glv192-pdouble.S"

.ifndef GLV192_PADD_PAPER_S
.set GLV192_PADD_PAPER_S, 1

glv192_parameters
glv_define_padd glv192_padd_paper, glv192_pdouble_paper

.endif
