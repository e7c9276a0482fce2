; r = 1/a mod p, for p = 65356 * 2^144 + 1. opf/inv.S has the contract and the idea.

.include "opf/inv.S"

.ifndef OPF_160_FINV_S
.set OPF_160_FINV_S, 1

opf_wrapper opf160_finv_paper, opf_inv, 160, 65356

.endif
