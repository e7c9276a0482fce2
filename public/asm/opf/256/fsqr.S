; r = a^2 / 2^256 mod p, for p = 65497 * 2^240 + 1. opf/sqr.S has the contract and the idea.

.include "opf/sqr.S"

.ifndef OPF_256_FSQR_S
.set OPF_256_FSQR_S, 1

opf_wrapper opf256_fsqr_paper, opf_sqr, 256, 65497

.endif
