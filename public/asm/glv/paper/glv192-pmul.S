; void glv192_pmul_paper(uint8_t q[48], const uint8_t k[24], const uint8_t p[48]);
;
; q = k * p, on plain affine points, by the endomorphism and the joint sparse form.
; The contract and the code, which every size shares, are in glv/pmul.inc.

.include "glv/glv192-scalars.S"
.include "glv/pmul.inc"
.include "glv/paper/jsf.inc"
.include "glv/paper/glv192-padd.S"
.include "opf/inv.S"
.include "opf/normalise.S"

.ifndef GLV192_PMUL_PAPER_S
.set GLV192_PMUL_PAPER_S, 1

glv192_parameters
.set GLV_FAST, 0
glv_define_pmul glv192_pmul_paper, glv192, jsf, glv192_pdouble_paper, glv192_padd_paper

.endif
