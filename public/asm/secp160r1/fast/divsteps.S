; secp160r1_divsteps: v = 2^376 / x, for any modulus up to n. Its contract is in lib/divsteps/batches.inc.

.include "lib/divsteps/batches.inc"
.include "secp160r1/fast/divsteps.inc"
.include "secp160r1/fast/divstep-matrix.S"
.include "secp160r1/fast/divstep-apply.S"

.ifndef SECP160R1_DIVSTEPS_S
.set SECP160R1_DIVSTEPS_S, 1

secp160r1_divstep_sizes
divsteps_routine secp160r1

.endif
