; r = a + b mod p, for p = 65428 * 2^176 + 1. opf/add.S has the contract and the idea.

.include "opf/add.S"

.ifndef OPF_192_FADD_S
.set OPF_192_FADD_S, 1

opf_wrapper opf192_fadd_paper, opf_add, 192, 65428

.endif
