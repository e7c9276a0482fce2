; mont160_fast_step: one step of the ladder (see mont/ladder.inc), on the unrolled kernels.
;
; Changes every register. Timing: constant.

.include "mont/ladder.inc"
.include "opf160-fast/mont160-kernels.S"

.ifndef MONT160_FAST_STEP_S
.set MONT160_FAST_STEP_S, 1

mont_curve 160
mont_use_kernels
mont_ladder_step mont160_fast_step

.endif
