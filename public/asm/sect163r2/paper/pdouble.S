; void sect163r2_pdouble_paper(uint8_t r[63], const uint8_t p[63]);
;
; r = 2 p in lambda coordinates, in software.
; The contract and the code are in sect163r2/lambda.inc.

.include "gf163/fmul.S"
.include "gf163/fsqr.S"
.include "sect163r2/lambda.inc"

.ifndef SECT163R2_PDOUBLE_PAPER_S
.set SECT163R2_PDOUBLE_PAPER_S, 1

b163_use sect163r2_fmul_paper, sect163r2_fsqr_paper
b163_pdouble sect163r2_pdouble_paper

.endif
