; void sect163r2_padd_paper(uint8_t r[63], const uint8_t p[63], const uint8_t q[42]);
;
; r = p + q in lambda coordinates, in software.
; The contract and the code are in sect163r2/lambda.inc.

.include "sect163r2/paper/pdouble.S"
.include "sect163r2/lambda.inc"

.ifndef SECT163R2_PADD_PAPER_S
.set SECT163R2_PADD_PAPER_S, 1

b163_use sect163r2_fmul_paper, sect163r2_fsqr_paper
b163_padd sect163r2_padd_paper, sect163r2_pdouble_paper

.endif
