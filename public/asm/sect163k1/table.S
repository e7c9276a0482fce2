; sect163k1_make_table: fills the workspace's table from P. Called only from pmul.S.
;
; Each pair of digits (see recode.S) gets the affine points Q - P and Q + P, for Q = tau^2 P,
; -tau^3 P, 2 tau P and tau^4 P. P has order n, so no Q is P or -P.
; Changes:  every register, and the sum, the addend and T1.
;
; Powers of tau cost only squarings, and the slopes for Q - P and Q + P have the same denominator.
; Three denominators are inverted together; the fourth Q is made from an earlier point. So eight
; points cost 22 multiplications and two inversions.

.include "sect163k1/workspace.inc"

.ifndef SECT163K1_TABLE_S
.set SECT163K1_TABLE_S, 1

tau_workspace 1
.set Y_OF, SECT163K1_BYTES              ; from a point to its y
.set RUN2, X1                           ; x(tau^2 P) + x(P)
.set RUN3, Y1
.set RUN4, Z1
.set RUN, RUN2                          ; the last pair's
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

    tau_image P13, P5                   ; 2 = -tau (tau^2 + 1)
    tau_image P13, P13
    tau_add P13+Y_OF, P13+Y_OF, P13     ; P13 = 2 tau P
    tau_add RUN, P13, PX
    tau_inv P11, RUN
    tau_pair P11, P13, RUN
    ret
end_routine sect163k1_make_table

.endif
