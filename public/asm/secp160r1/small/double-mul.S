; secp160r1_double_mul_small: r = u1 * G + u2 * q. Its contract is in secp160r1/double-mul.inc.

.include "secp160r1/double-mul.inc"
.include "secp160r1/small/comb.S"

.ifndef SECP160R1_SMALL_DOUBLE_MUL_S
.set SECP160R1_SMALL_DOUBLE_MUL_S, 1

comb_shape secp160r1_comb_table_small
secp160r1_double_mul_routine secp160r1_double_mul_small, secp160r1_comb_bits, secp160r1_fetch_comb_small

.endif
