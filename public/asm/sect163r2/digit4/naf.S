; void sect163r2_pmul_naf_digit4(uint8_t q[42], const uint8_t k[21], const uint8_t p[42]);
;
; q = k p by the NAF method, on the digit-4 multiplier.
; The contract and the code are in sect163r2/double-and-add.inc.
; Needs hardware that a stock ATmega128 lacks.

.include "sect163r2/digit4/finv.S"
.include "sect163r2/digit4/padd.S"
.include "sect163r2/double-and-add.inc"
.include "sect163r2/recode.S"

.ifndef SECT163R2_NAF_DIGIT4_S
.set SECT163R2_NAF_DIGIT4_S, 1

b163_use sect163r2_fmul_digit4, sect163r2_fsqr_digit4, background=1
b163_naf sect163r2_pmul_naf_digit4, sect163r2_finv_digit4, sect163r2_pdouble_digit4, sect163r2_padd_digit4

.endif
