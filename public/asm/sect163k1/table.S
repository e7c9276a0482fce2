; sect163k1_make_table: fills the workspace's table from P. Called only from pmul.S.
;
; The digit 2^i +- 1 gets the affine point (-tau)^i P +- P, for i = 2, 3 and 4. P has order n.
; Changes:  every register, and the sum, the addend and T1.
;
; Powers of tau cost only squarings. The sum and the difference of two points have slopes with the
; same denominator, and the three denominators are inverted together. So six points cost 18
; multiplications and one inversion. No denominator is zero: x^(2^i) = x only for x = 0 or 1,
; and no point of order n has either.

.include "sect163k1/workspace.inc"

.ifndef SECT163K1_TABLE_S
.set SECT163K1_TABLE_S, 1

tau_workspace 1
.set Y_OF, SECT163K1_BYTES              ; from a point to its y
.set RUN2, X1                           ; x(tau^2 P) + x(P)
.set RUN3, Y1
.set RUN4, Z1
.set MINUS_PY, X2                       ; -P = (x, x + y)
.set SLOPE, Y2

; point = the sum of (PX, y) and another point, from the slope between them and `run`, which is
; the sum of their x and the curve's a = 1.
.macro tau_chord point:req, slope:req, run:req, y:req
    tau_sqr \point, \slope
    tau_add \point, \point, \slope
    tau_add \point, \point, \run                    ; x3 = slope^2 + slope + run
    tau_add \point+Y_OF, \point, PX
    tau_mul \point+Y_OF, \point+Y_OF, \slope
    tau_add \point+Y_OF, \point+Y_OF, \point
    tau_add \point+Y_OF, \point+Y_OF, \y            ; y3 = slope (x3 + x) + x3 + y
.endm

; (minus, plus) = (Q - P, Q + P), where `plus` holds Q and `minus` begins with 1/run.
.macro tau_pair minus:req, plus:req, run:req
    tau_add_one \run
    tau_add SLOPE, \plus+Y_OF, PY
    tau_mul SLOPE, SLOPE, \minus                    ; the slope from P to Q
    tau_chord \plus, SLOPE, \run, PY
    tau_mul T1, PX, \minus
    tau_add SLOPE, SLOPE, T1                        ; the slope from -P to Q
    tau_chord \minus, SLOPE, \run, MINUS_PY
.endm

.macro tau_image to:req, from:req
    tau_sqr \to, \from
    tau_sqr \to+Y_OF, \from+Y_OF
.endm

subroutine sect163k1_make_table
    tau_image P5, PX
    tau_image P5, P5                    ; P5 = tau^2 P
    tau_image P9, P5
    tau_image P17, P9                   ; P17 = tau^4 P
    tau_add P9+Y_OF, P9+Y_OF, P9        ; P9 = -tau^3 P
    tau_add MINUS_PY, PX, PY

    tau_add RUN2, P5, PX
    tau_add RUN3, P9, PX
    tau_add RUN4, P17, PX
    tau_mul P15, RUN2, RUN3
    tau_mul T1, P15, RUN4
    tau_inv T1, T1                      ; T1 = 1 / (RUN2 RUN3 RUN4)
    tau_mul P15, P15, T1                ; P15 = 1 / RUN4
    tau_mul T1, T1, RUN4
    tau_mul P7, T1, RUN2                ; P7 = 1 / RUN3
    tau_mul P3, T1, RUN3                ; P3 = 1 / RUN2

    tau_pair P3, P5, RUN2
    tau_pair P7, P9, RUN3
    tau_pair P15, P17, RUN4
    ret
end_routine sect163k1_make_table

.endif
