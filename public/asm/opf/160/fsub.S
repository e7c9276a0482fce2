; r = a - b mod p, for p = 65356 * 2^144 + 1. opf/sub.S has the contract and the idea.

.include "opf/sub.S"

.ifndef OPF_160_FSUB_S
.set OPF_160_FSUB_S, 1

opf_wrapper opf160_fsub_paper, opf_sub, 160, 65356

.endif
