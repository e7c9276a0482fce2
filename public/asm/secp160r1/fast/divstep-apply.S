; secp160r1_divstep_apply: a batch's matrix times two numbers. Its contract is in lib/divsteps/apply.inc.

.include "lib/divsteps/apply.inc"
.include "secp160r1/fast/divsteps.inc"

.ifndef SECP160R1_DIVSTEP_APPLY_S
.set SECP160R1_DIVSTEP_APPLY_S, 1

secp160r1_divstep_sizes
divstep_apply_routine secp160r1

.endif
