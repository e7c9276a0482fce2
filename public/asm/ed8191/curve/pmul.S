; void ed8191_pmul_paper(uint8_t q[52], const uint8_t k[21], const uint8_t p[52]);
;
; q = k * p by the width-4 NAF, for a chip with a multiplier.
; pmul.inc has the contract and the method.

.include "ed8191/curve/points.S"
.include "ed8191/curve/pmul.inc"

.ifndef ED8191_PMUL_S
.set ED8191_PMUL_S, 1

ed8191_choose_variant nomul=0
ed8191_define_pmul ed8191_pmul_paper

.endif
