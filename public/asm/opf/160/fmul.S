; r = a * b / 2^160 mod p, for p = 65356 * 2^144 + 1. opf/mul.S has the contract and the idea.

.include "opf/mul.S"

.ifndef OPF_160_FMUL_S
.set OPF_160_FMUL_S, 1

opf_wrapper opf160_fmul_paper, opf_mul, 160, 65356

.endif
