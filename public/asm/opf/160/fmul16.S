; r = a * b mod p, for p = 65356 * 2^144 + 1. opf/mul16.S has the contract and the idea.

.include "opf/mul16.S"

.ifndef OPF_160_FMUL16_S
.set OPF_160_FMUL16_S, 1

opf_wrapper opf160_fmul16_paper, opf_mul16, 160, 65356, 1

.endif
