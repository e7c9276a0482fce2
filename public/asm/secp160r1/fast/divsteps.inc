; The sizes of the divstep inversion, for any modulus up to n. For those, 369 steps are enough.

.include "lib/divsteps/shared.inc"

.ifndef SECP160R1_DIVSTEPS_INC
.set SECP160R1_DIVSTEPS_INC, 1

.macro secp160r1_divstep_sizes
    divstep_sizes bits=161, batches=25
.endm

secp160r1_divstep_sizes

.endif
