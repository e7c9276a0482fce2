; void montN_pmul_paper(uint8_t q[N/8], const uint8_t k[N/8], const uint8_t p[N/8]);
;
; q = k * p, for 0 <= k < n. p and q are x alone, plain and below the prime; 0 stands for infinity.
; Not checked: that p is on the curve. Any other x is on the curve's twist, and is multiplied there.
;           Only mont160's twist is secure. On the other curves the caller must check an x from
;           outside, or q may show k modulo the small factors of the twist's order.
;           On every curve, a p whose order is even lets q show k mod 2 or 4 (8 on mont160's twist).
; Aliasing: q may overlap either input, as it is written last.
; Timing:   variable. The ladder (see mont/ladder.inc) runs the same instructions for every k, but
;           the binary inversion after it does not, and the Z that it inverts depends on k.

.include "mont/ladder.inc"
.include "opf/add.S"
.include "opf/inv.S"
.include "opf/mul.S"
.include "opf/mul16.S"
.include "opf/normalise.S"
.include "opf/sqr.S"
.include "opf/sub.S"

.ifndef MONT_PAPER_PMUL_INC
.set MONT_PAPER_PMUL_INC, 1

.macro mont_paper_pmul name:req, step:req
    mont_use_library
    mont_ladder_step \step
    mont_pmul \name, \step
.endm

.endif
