; r = a * b mod p, for p = 65520 * 2^208 + 1. opf/mul16.S has the contract and the idea.

.include "opf/mul16.S"

.ifndef OPF_224_FMUL16_S
.set OPF_224_FMUL16_S, 1

opf_wrapper opf224_fmul16_paper, opf_mul16, 224, 65520, 1

.endif
