; r = a^2 / 2^224 mod p, for p = 65520 * 2^208 + 1. opf/sqr.S has the contract and the idea.

.include "opf/sqr.S"

.ifndef OPF_224_FSQR_S
.set OPF_224_FSQR_S, 1

opf_wrapper opf224_fsqr_paper, opf_sqr, 224, 65520

.endif
