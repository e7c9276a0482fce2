; void ed8191_gmul_paper_nomul(uint8_t q[52], const uint8_t k[21]);
;
; q = k * G by a comb with four teeth, for a chip without a multiplier.
; gmul.inc has the contract and the method.

.include "ed8191/curve/points-nomul.S"
.include "ed8191/curve/gmul.inc"

.ifndef ED8191_GMUL_NOMUL_S
.set ED8191_GMUL_NOMUL_S, 1

ed8191_choose_variant nomul=1
ed8191_define_gmul ed8191_gmul_paper_nomul

.endif
