; r = a - b mod p, for p = 65520 * 2^208 + 1. opf/sub.S has the contract and the idea.

.include "opf/sub.S"

.ifndef OPF_224_FSUB_S
.set OPF_224_FSUB_S, 1

opf_wrapper opf224_fsub_paper, opf_sub, 224, 65520

.endif
