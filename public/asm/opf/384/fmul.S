; r = a * b / 2^384 mod p, for p = 65316 * 2^368 + 1. opf/mul.S has the contract and the idea.

.include "opf/mul.S"

.ifndef OPF_384_FMUL_S
.set OPF_384_FMUL_S, 1

opf_wrapper opf384_fmul_paper, opf_mul, 384, 65316

.endif
