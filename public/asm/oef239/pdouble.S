; void oef239_pdouble_paper(uint8_t r[34], const uint8_t p[34]);
;
; r = 2p. Points are affine: x, y, with all zeros for infinity. p must be on the curve or be
; infinity; that is not checked.
; Aliasing: r may be p.
; Timing:   constant.
;
; An inversion, two multiplications and two squarings: see double.S.

.include "oef239/double.S"

.ifndef OEF239_PDOUBLE_S
.set OEF239_PDOUBLE_S, 1

routine oef239_pdouble_paper
    oef239_open_workspace
    oef239_fetch_point X1, ARG2
    call    oef239_double
    oef239_output_point
    close_workspace
    ret
end_routine oef239_pdouble_paper

.endif
