; secp160r1_divstep_matrix: a batch of 15 divsteps. Its contract is in lib/divsteps/matrix.inc.

.include "lib/divsteps/matrix.inc"
.include "secp160r1/fast/divsteps.inc"

.ifndef SECP160R1_DIVSTEP_MATRIX_S
.set SECP160R1_DIVSTEP_MATRIX_S, 1

secp160r1_divstep_sizes
divstep_matrix_routines secp160r1

.endif
