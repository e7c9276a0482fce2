; Writes the sum (X1, Y1, Z1) to the routine's result as the elements x and y: 8 products, and the
; two inverse transforms. It works in its caller's workspace, and changes every register.
;
; Timing: variable. Z1 is never 0 for a point of the curve; if it is, the result is all zeros.
;
; Itoh and Tsujii's inversion, without leaving the frequency domain. Let U(i) be the product of the
; conjugates Z1^p, Z1^(p^2), ..., Z1^(p^i). Then N = Z1 U(12) is the norm, which lies in GF(p), and
; 1/Z1 = U(12) / N. The constants that the Frobenius map brings into U(12) are in N too, and cancel.
;
; N is held as N t^12, so word 0 of its spectrum, the value at t = 1, is N itself. Its inverse goes
; back in without a factor t^12. That takes the factor out of 1/Z1, and so out of x and y.

.include "ed8191/curve/workspace.inc"
.include "ed8191/curve/frobenius.S"
.include "ed8191/curve/invert-word.S"
.include "ed8191/frequency/inverse-transform.S"

.ifndef ED8191_TO_AFFINE_INC
.set ED8191_TO_AFFINE_INC, 1

; Writes the element whose spectrum is at `place`, `offset` bytes into the result.
.macro ed8191_output offset:req, place:req
    recall  ARG1, RESULT_AT, 2
    add_to_pair ARG1, \offset
    find_place ARG2, \place
    clr     ZERO
    call    ed8191_inverse_transform_paper
.endm

.macro ed8191_define_to_affine name:req
    ed8191_workspace calls=1
subroutine \name
    ed8191_frobenius T1, Z1, 1          ; U(1) = Z1^p
    ed8191_frobenius T2, Z1, 2          ; T2 = Z1^(p^2)
    spectral_mul T1, T1, T2             ; U(2) = U(1) T2
    ed8191_frobenius T2, Z1, 3          ; T2 = Z1^(p^3)
    spectral_mul T1, T1, T2             ; U(3) = U(2) T2
    ed8191_frobenius T2, T1, 3          ; T2 = U(3)^(p^3)
    spectral_mul T1, T1, T2             ; U(6) = U(3) T2
    ed8191_frobenius T2, T1, 6          ; T2 = U(6)^(p^6)
    spectral_mul T1, T1, T2             ; U(12) = U(6) T2
    spectral_mul T2, T1, Z1             ; N = U(12) Z1

    find_place ZL, T2
    load_bytes ARG1, 2, Z
    call    ed8191_invert_word          ; n = 1 / N, in GF(p)
    find_place XL, T2
    call    ed8191_constant_spectrum    ; T2 = n / t^12
    spectral_mul T1, T1, T2             ; T1 = U(12) T2, which is 1 / (Z1 t^12)

    spectral_mul X1, X1, T1             ; X1 = X1 T1, which lies in memory as the spectrum of x
    spectral_mul Y1, Y1, T1             ; Y1 = Y1 T1
    ed8191_output 0, X1                 ; x = the inverse transform of X1
    ed8191_output ED8191_ELEMENT_BYTES, Y1      ; y = the inverse transform of Y1
    ret
end_routine \name
.endm

.endif
