; void glv224_pmul_paper(uint8_t q[56], const uint8_t k[28], const uint8_t p[56]);
;
; q = k * p, on plain affine points, by the endomorphism and the joint sparse form.
; The contract and the code, which every size shares, are in glv/pmul.inc.

.include "glv/glv224-scalars.S"
.include "glv/pmul.inc"
.include "glv/paper/jsf.inc"
.include "glv/paper/glv224-padd.S"
.include "opf/inv.S"
.include "opf/normalise.S"

.ifndef GLV224_PMUL_PAPER_S
.set GLV224_PMUL_PAPER_S, 1

glv224_parameters
.set GLV_FAST, 0
glv_define_pmul glv224_pmul_paper, glv224, jsf, glv224_pdouble_paper, glv224_padd_paper

.endif
