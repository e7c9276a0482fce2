; void sect163r2_pmul_binary(uint8_t q[42], const uint8_t k[21], const uint8_t p[42]);
;
; q = k p by the binary method, in software.
; The contract and the code are in sect163r2/double-and-add.inc.

.include "gf163/finv.S"
.include "sect163r2/paper/padd.S"
.include "sect163r2/double-and-add.inc"

.ifndef SECT163R2_BINARY_PAPER_S
.set SECT163R2_BINARY_PAPER_S, 1

b163_use sect163r2_fmul_paper, sect163r2_fsqr_paper
b163_binary sect163r2_pmul_binary, sect163r2_finv_paper, sect163r2_pdouble_paper, sect163r2_padd_paper

.endif
