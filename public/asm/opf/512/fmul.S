; r = a * b / 2^512 mod p, for p = 65496 * 2^496 + 1. opf/mul.S has the contract and the idea.

.include "opf/mul.S"

.ifndef OPF_512_FMUL_S
.set OPF_512_FMUL_S, 1

opf_wrapper opf512_fmul_paper, opf_mul, 512, 65496

.endif
