; secp160r1_double_mul: r = u1 * G + u2 * q. Its contract is in secp160r1/double-mul.inc.

.include "secp160r1/fast/add-any.S"
.include "secp160r1/fast/comb.S"
.include "secp160r1/double-mul.inc"

.ifndef SECP160R1_DOUBLE_MUL_S
.set SECP160R1_DOUBLE_MUL_S, 1

.set SHAPE_BLOCKS, SECP160R1_COMB_BLOCKS
.set SHAPE_COLUMNS, SECP160R1_COMB_COLUMNS
secp160r1_double_mul_routine secp160r1_double_mul, secp160r1_comb_digits, secp160r1_fetch_comb

.endif
