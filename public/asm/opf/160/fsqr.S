; r = a^2 / 2^160 mod p, for p = 65356 * 2^144 + 1. opf/sqr.S has the contract and the idea.

.include "opf/sqr.S"

.ifndef OPF_160_FSQR_S
.set OPF_160_FSQR_S, 1

opf_wrapper opf160_fsqr_paper, opf_sqr, 160, 65356

.endif
