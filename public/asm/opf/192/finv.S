; r = 1/a mod p, for p = 65428 * 2^176 + 1. opf/inv.S has the contract and the idea.

.include "opf/inv.S"

.ifndef OPF_192_FINV_S
.set OPF_192_FINV_S, 1

opf_wrapper opf192_finv_paper, opf_inv, 192, 65428

.endif
