; r = a * b / 2^224 mod p, for p = 65520 * 2^208 + 1. opf/mul.S has the contract and the idea.

.include "opf/mul.S"

.ifndef OPF_224_FMUL_S
.set OPF_224_FMUL_S, 1

opf_wrapper opf224_fmul_paper, opf_mul, 224, 65520

.endif
