; r = 1/a mod p, for p = 65520 * 2^208 + 1. opf/inv.S has the contract and the idea.

.include "opf/inv.S"

.ifndef OPF_224_FINV_S
.set OPF_224_FINV_S, 1

opf_wrapper opf224_finv_paper, opf_inv, 224, 65520

.endif
