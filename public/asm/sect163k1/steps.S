; The two steps of the scalar multiplication, on the sum (X1, Y1, Z1) in its workspace.
; Called only from pmul.S. Both change every register.

.include "sect163k1/workspace.inc"

.ifndef SECT163K1_STEPS_S
.set SECT163K1_STEPS_S, 1

tau_workspace 1

; sum = tau(sum). The curve's coefficients are 0 and 1, so squaring its equation changes nothing.
subroutine sect163k1_frobenius_step
    tau_sqr X1, X1                      ; X1 = X1^2
    tau_sqr Y1, Y1                      ; Y1 = Y1^2
    tau_sqr Z1, Z1                      ; Z1 = Z1^2
    ret
end_routine sect163k1_frobenius_step

; sum = sum + (X2, Y2), in Lopez-Dahab coordinates: 8 multiplications and 5 squarings.
; The first time, Z1 is still 1, which saves three of the multiplications.
; The addend is lost. Not handled: infinity, and equal points. pmul.S shows that neither comes.
subroutine sect163k1_add_step
    recall  COUNTER, PROJECTIVE
    tst     COUNTER
    brne    1f
    inc     COUNTER
    std     Y+PROJECTIVE, COUNTER
    tau_add Y1, Y1, Y2                  ; A = Y1 + Y2
    tau_add T1, X1, X2                  ; B = C = X1 + X2
    tau_sqr Z1, T1                      ; Z3 = C^2
    tau_mul X1, Z1, T1                  ; X1 = B^2 C
    rjmp    2f

1:  tau_sqr T1, Z1                      ; T1 = Z1^2
    tau_mul T1, T1, Y2                  ; T1 = Y2 Z1^2
    tau_add Y1, Y1, T1                  ; A = Y1 + Y2 Z1^2
    tau_mul T1, X2, Z1                  ; T1 = X2 Z1
    tau_add X1, X1, T1                  ; B = X1 + X2 Z1
    tau_mul T1, X1, Z1                  ; C = B Z1
    tau_sqr Z1, T1                      ; Z3 = C^2
    tau_sqr X1, X1                      ; X1 = B^2
    tau_mul X1, X1, T1                  ; X1 = B^2 C

2:  tau_mul T1, T1, Y1                  ; T1 = A C
    tau_add T1, T1, Z1                  ; D = A C + Z3
    tau_sqr Y1, Y1                      ; Y1 = A^2
    tau_add X1, X1, Y1                  ; X1 = A^2 + B^2 C
    tau_add X1, X1, T1                  ; X3 = A^2 + B^2 C + D
    tau_add Y2, Y2, X2                  ; E = X2 + Y2
    tau_mul X2, X2, Z1                  ; X2 = X2 Z3
    tau_add X2, X2, X1                  ; F = X2 Z3 + X3
    tau_mul X2, X2, T1                  ; X2 = D F
    tau_sqr Y1, Z1                      ; Y1 = Z3^2
    tau_mul Y1, Y1, Y2                  ; Y1 = E Z3^2
    tau_add Y1, Y1, X2                  ; Y3 = D F + E Z3^2
    ret
end_routine sect163k1_add_step

.endif
