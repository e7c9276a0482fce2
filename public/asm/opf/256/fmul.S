; r = a * b / 2^256 mod p, for p = 65497 * 2^240 + 1. opf/mul.S has the contract and the idea.

.include "opf/mul.S"

.ifndef OPF_256_FMUL_S
.set OPF_256_FMUL_S, 1

opf_wrapper opf256_fmul_paper, opf_mul, 256, 65497

.endif
