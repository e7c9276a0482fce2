; void glv160_pmul_paper(uint8_t q[40], const uint8_t k[20], const uint8_t p[40]);
;
; q = k * p, on plain affine points, by the endomorphism and the joint sparse form.
; The contract and the code, which every size shares, are in glv/pmul.inc.

.include "glv/glv160-scalars.S"
.include "glv/pmul.inc"
.include "glv/paper/jsf.inc"
.include "glv/paper/glv160-padd.S"
.include "opf/inv.S"
.include "opf/normalise.S"

.ifndef GLV160_PMUL_PAPER_S
.set GLV160_PMUL_PAPER_S, 1

glv160_parameters
.set GLV_FAST, 0
glv_define_pmul glv160_pmul_paper, glv160, jsf, glv160_pdouble_paper, glv160_padd_paper

.endif
