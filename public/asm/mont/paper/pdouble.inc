; void montN_pdouble_paper(uint8_t r[N/4], const uint8_t p[N/4]);
;
; r = 2p. Both are X, then Z, and stand for x = X / Z; Z = 0 mod p is infinity. X and Z may be any
; values below 2^N that are not both 0 mod p. There are no special cases.
; Aliasing: r may be p.
; Timing:   constant.

.include "mont/formulas.inc"
.include "opf/add.S"
.include "opf/mul.S"
.include "opf/mul16.S"
.include "opf/sqr.S"
.include "opf/sub.S"

.ifndef MONT_PAPER_PDOUBLE_INC
.set MONT_PAPER_PDOUBLE_INC, 1

.macro mont_paper_pdouble name:req
    mont_use_library
    mont_workspace calls=0
routine \name
    mont_open_workspace FORMULAS_END
    store_bytes ARG2, 2, Y, FIRST_AT
    mont_first_point_formula
    mont_double_formula X3, Z3
    close_workspace
    ret
end_routine \name
.endm

.endif
