; The group law in lambda coordinates (Oliveira, Lopez, Aranha and Rodriguez-Henriquez).
;
; An affine point is kept as (x, l), where l = x + y / x is the slope of its tangent; all zeros is
; infinity. Its negative is (x, l + 1). A projective point (X, L, Z) stands for (X / Z, L / Z), and
; Z = 0 is infinity. The one point with x = 0 has no l, but lies outside the subgroup of order n.
;
; A doubling takes 4 products, 4 squares and 3 additions, and a mixed addition 8, 2 and 5. Lopez and
; Dahab's coordinates need 4, 5 and 4, and 8, 5 and 9. That matters on a hardware multiplier, where
; a square costs as much as a product.

.include "sect163r2/statements.inc"

.ifndef SECT163R2_LAMBDA_INC
.set SECT163R2_LAMBDA_INC, 1

; (X3, L3, Z3) = 2 (X1, L1, Z1). The two points may be one.
.macro b163_double_formula
    b163_sqr T1, L1                     ; T1 = L1^2
    b163_mul T2, L1, Z1                 ; T2 = L1 Z1
    b163_begin_sqr T3, Z1               ; T3 = Z1^2
    b163_add T2, T2, T1                 ; T2 = L1^2 + L1 Z1
    b163_finish
    b163_begin_mul L3, X1, Z1           ; L3 = X1 Z1
    b163_add T2, T2, T3                 ; T2 = L1^2 + L1 Z1 + Z1^2 = T
    b163_finish
    b163_sqr L3, L3                     ; L3 = (X1 Z1)^2
    b163_mul T1, T1, T2                 ; T1 = T L1^2
    b163_sqr X3, T2                     ; X3 = T^2
    b163_begin_mul Z3, T2, T3           ; Z3 = T Z1^2
    b163_add L3, L3, T1                 ; L3 = (X1 Z1)^2 + T L1^2
    b163_finish
.endm

; The first part of (X1, L1, Z1) + (X2, L2): scales the affine point to Z1, and compares.
.macro b163_difference_formula
    b163_mul T1, X2, Z1                 ; T1 = X2 Z1 = U
    b163_begin_mul T2, L2, Z1           ; T2 = L2 Z1
    b163_add T3, T1, X1                 ; T3 = X1 + U
    b163_finish
    b163_begin_sqr T3, T3               ; T3 = (X1 + U)^2 = B
    b163_add T2, T2, L1                 ; T2 = L1 + L2 Z1 = A
    b163_finish
.endm

; The second part: the sum (X3, L3, Z3), which may replace (X1, L1, Z1).
; B = 0 gives Z3 = 0: right for opposite points, wrong for equal ones.
.macro b163_sum_formula
    b163_begin_mul T1, T1, T2           ; T1 = A U
    b163_add L3, L1, Z1                 ; L3 = L1 + Z1
    b163_finish
    b163_mul X3, X1, T2                 ; X3 = A X1
    b163_mul X3, X3, T1                 ; X3 = A^2 X1 U
    b163_begin_mul T2, T2, T3           ; T2 = A B
    b163_add T1, T1, T3                 ; T1 = A U + B
    b163_finish
    b163_sqr T1, T1                     ; T1 = (A U + B)^2
    b163_mul L3, L3, T2                 ; L3 = A B (L1 + Z1)
    b163_begin_mul Z3, Z1, T2           ; Z3 = A B Z1
    b163_add L3, L3, T1                 ; L3 = (A U + B)^2 + A B (L1 + Z1)
    b163_finish
.endm

; Begins a routine whose first two arguments are the projective points r and p.
.macro b163_open_point_routine
    .set    P_POINTER, 14
    .set    R_POINTER, 16
    b163_elements P_POINTER, 0, X1, L1, Z1
    b163_elements R_POINTER, 0, X3, L3, Z3
    b163_elements YL, FRAME, T1, T2, T3
    push_pairs P_POINTER, R_POINTER, YL
    open_frame 3*B163_BYTES
    movw    R_POINTER, ARG1
    movw    P_POINTER, ARG2
.endm

.macro b163_close_point_routine
    close_frame 3*B163_BYTES
    pop_pairs P_POINTER, R_POINTER, YL
.endm

; Defines name(r[63], p[63]): r = 2 p. r may be p. Infinity is only copied, and so takes less time.
.macro b163_pdouble name:req
routine \name
    b163_open_point_routine
    jump_if_zero Z1, B163_BYTES, .Lgive_p\@
    b163_double_formula
.Ldone\@:
    b163_close_point_routine
    ret

.Lgive_p\@:
    copy_operand X3, X1, 3*B163_BYTES
    rjmp    .Ldone\@
end_routine \name
.endm

; Defines name(r[63], p[63], q[42]): r = p + q, for an affine q. r may be p, but must not overlap q.
; Every case is handled, and the time shows which arose.
.macro b163_padd name:req, double:req
    .set    Q_POINTER, 12
    b163_elements Q_POINTER, 0, X2, L2
routine \name
    push_pairs Q_POINTER
    b163_open_point_routine
    movw    Q_POINTER, ARG3
    jump_if_zero X2, B163_BYTES, .Lgive_p\@
    jump_if_zero Z1, B163_BYTES, .Lgive_q\@
    b163_difference_formula
    jump_if_zero T2, B163_BYTES, .Lequal\@ ; in the subgroup, no two points have the same l
    b163_sum_formula
.Ldone\@:
    b163_close_point_routine
    pop_pairs Q_POINTER
    ret

.Lequal\@:
    call_with \double, X3, X1
    rjmp    .Ldone\@

.Lgive_p\@:
    copy_operand X3, X1, 3*B163_BYTES
    rjmp    .Ldone\@

.Lgive_q\@:
    copy_operand X3, X2, 2*B163_BYTES
    set_to_one Z3, B163_BYTES
    rjmp    .Ldone\@
end_routine \name
.endm

.endif
