; r = a^2 / 2^192 mod p, for p = 65428 * 2^176 + 1. opf/sqr.S has the contract and the idea.

.include "opf/sqr.S"

.ifndef OPF_192_FSQR_S
.set OPF_192_FSQR_S, 1

opf_wrapper opf192_fsqr_paper, opf_sqr, 192, 65428

.endif
