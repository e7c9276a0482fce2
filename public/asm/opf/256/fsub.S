; r = a - b mod p, for p = 65497 * 2^240 + 1. opf/sub.S has the contract and the idea.

.include "opf/sub.S"

.ifndef OPF_256_FSUB_S
.set OPF_256_FSUB_S, 1

opf_wrapper opf256_fsub_paper, opf_sub, 256, 65497

.endif
