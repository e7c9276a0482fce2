; r = a * b mod p, for p = 65428 * 2^176 + 1. opf/mul16.S has the contract and the idea.

.include "opf/mul16.S"

.ifndef OPF_192_FMUL16_S
.set OPF_192_FMUL16_S, 1

opf_wrapper opf192_fmul16_paper, opf_mul16, 192, 65428, 1

.endif
