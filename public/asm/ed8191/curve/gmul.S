; void ed8191_gmul_paper(uint8_t q[52], const uint8_t k[21]);
;
; q = k * G by a comb with four teeth, for a chip with a multiplier.
; gmul.inc has the contract and the method.

.include "ed8191/curve/points.S"
.include "ed8191/curve/gmul.inc"

.ifndef ED8191_GMUL_S
.set ED8191_GMUL_S, 1

ed8191_choose_variant nomul=0
ed8191_define_gmul ed8191_gmul_paper

.endif
