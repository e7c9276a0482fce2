; void glv256_pmul_paper(uint8_t q[64], const uint8_t k[32], const uint8_t p[64]);
;
; q = k * p, on plain affine points, by the endomorphism and the joint sparse form.
; The contract and the code, which every size shares, are in glv/pmul.inc.

.include "glv/glv256-scalars.S"
.include "glv/pmul.inc"
.include "glv/paper/jsf.inc"
.include "glv/paper/glv256-padd.S"
.include "opf/inv.S"
.include "opf/normalise.S"

.ifndef GLV256_PMUL_PAPER_S
.set GLV256_PMUL_PAPER_S, 1

glv256_parameters
.set GLV_FAST, 0
glv_define_pmul glv256_pmul_paper, glv256, jsf, glv256_pdouble_paper, glv256_padd_paper

.endif
