; The point operations of formulas.inc and to-affine.inc, for a chip without a multiplier.

.include "ed8191/frequency/mul-nomul-kernel.S"
.include "ed8191/frequency/sqr-nomul-kernel.S"
.include "ed8191/curve/formulas.inc"
.include "ed8191/curve/to-affine.inc"

.ifndef ED8191_POINTS_NOMUL_S
.set ED8191_POINTS_NOMUL_S, 1

ed8191_choose_variant nomul=1
ed8191_define_double ed8191_double_point_nomul
ed8191_define_add ed8191_add_point_nomul
ed8191_define_to_affine ed8191_to_affine_nomul

.endif
