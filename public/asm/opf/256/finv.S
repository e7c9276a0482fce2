; r = 1/a mod p, for p = 65497 * 2^240 + 1. opf/inv.S has the contract and the idea.

.include "opf/inv.S"

.ifndef OPF_256_FINV_S
.set OPF_256_FINV_S, 1

opf_wrapper opf256_finv_paper, opf_inv, 256, 65497

.endif
