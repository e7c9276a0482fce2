; r = a - b mod p, for p = 65428 * 2^176 + 1. opf/sub.S has the contract and the idea.

.include "opf/sub.S"

.ifndef OPF_192_FSUB_S
.set OPF_192_FSUB_S, 1

opf_wrapper opf192_fsub_paper, opf_sub, 192, 65428

.endif
