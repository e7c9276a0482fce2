; r = a + b mod p, for p = 65520 * 2^208 + 1. opf/add.S has the contract and the idea.

.include "opf/add.S"

.ifndef OPF_224_FADD_S
.set OPF_224_FADD_S, 1

opf_wrapper opf224_fadd_paper, opf_add, 224, 65520

.endif
