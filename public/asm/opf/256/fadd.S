; r = a + b mod p, for p = 65497 * 2^240 + 1. opf/add.S has the contract and the idea.

.include "opf/add.S"

.ifndef OPF_256_FADD_S
.set OPF_256_FADD_S, 1

opf_wrapper opf256_fadd_paper, opf_add, 256, 65497

.endif
