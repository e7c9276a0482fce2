; r = a + b mod p, for p = 65356 * 2^144 + 1. opf/add.S has the contract and the idea.

.include "opf/add.S"

.ifndef OPF_160_FADD_S
.set OPF_160_FADD_S, 1

opf_wrapper opf160_fadd_paper, opf_add, 160, 65356

.endif
