; void montN_padd_paper(uint8_t r[N/4], const uint8_t p[N/4], const uint8_t q[N/4],
;                       const uint8_t x[N/8]);
;
; r = p + q, given the affine x of p - q in Montgomery form. The points are X, then Z, as for
; pdouble, and either may be infinity.
; Not handled: a difference that is infinity or (0, 0). So to add a point to itself, use pdouble.
; Aliasing: r may be p or q, but must not overlap x.
; Timing:   constant.

.include "mont/formulas.inc"
.include "opf/add.S"
.include "opf/mul.S"
.include "opf/sqr.S"
.include "opf/sub.S"

.ifndef MONT_PAPER_PADD_INC
.set MONT_PAPER_PADD_INC, 1

.macro mont_paper_padd name:req
    mont_use_library
    mont_workspace calls=0
    .set    DIFFERENCE_X, MONT_BEHIND * DIFFERENCE_AT
routine \name
    mont_open_workspace FORMULAS_END
    store_bytes ARG2, 2, Y, FIRST_AT
    store_bytes ARG3, 2, Y, SECOND_AT
    store_bytes MONT_ARG4, 2, Y, DIFFERENCE_AT
    mont_first_point_formula
    mont_second_point_formula
    mont_sum_formula X3, Z3, DIFFERENCE_X
    close_workspace
    ret
end_routine \name
.endm

.endif
