; r = a * b mod p, for p = 65497 * 2^240 + 1. opf/mul16.S has the contract and the idea.

.include "opf/mul16.S"

.ifndef OPF_256_FMUL16_S
.set OPF_256_FMUL16_S, 1

opf_wrapper opf256_fmul16_paper, opf_mul16, 256, 65497, 1

.endif
