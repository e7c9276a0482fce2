; r = a * b / 2^192 mod p, for p = 65428 * 2^176 + 1. opf/mul.S has the contract and the idea.

.include "opf/mul.S"

.ifndef OPF_192_FMUL_S
.set OPF_192_FMUL_S, 1

opf_wrapper opf192_fmul_paper, opf_mul, 192, 65428

.endif
