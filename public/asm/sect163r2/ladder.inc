; Montgomery's ladder with Lopez and Dahab's formulas. b163_montgomery defines
; name(q[42], k[21], p[42]): q = k p.
;
; p and q are x, then y, with all zeros for infinity. p must be in the subgroup of order n, and k
; below n.
; Aliasing: q may be p.
; Timing:   constant, if the field routines' is.
;
; It keeps LOW = m P and HIGH = (m + 1) P, where m is the bits of k read so far, each as (X : Z)
; for x = X / Z. Every step doubles one and adds it to the other, and the bit only chooses two
; pointers. It starts from m = 0, with LOW at infinity, so leading zeros are steps like any other.
; At the end, the two x and the whole of P are enough to give y.

.include "sect163r2/scalar.inc"
.include "sect163r2/statements.inc"

.ifndef SECT163R2_LADDER_INC
.set SECT163R2_LADDER_INC, 1

.macro b163_ladder_names
    .set    FIRST_POINTER, 6
    .set    SECOND_POINTER, 8
    .set    Q_POINTER, 10
    .set    P_POINTER, 12
    .set    K_POINTER, 14
    .set    BIT_MASK, 16
    .set    BITS_LEFT, 17
    .set    FRAME_BYTES, 7 * B163_BYTES
    b163_elements FIRST_POINTER, 0, X1, Z1
    b163_elements SECOND_POINTER, 0, X2, Z2
    b163_elements P_POINTER, 0, P_X, P_Y
    b163_elements Q_POINTER, 0, Q_X, Q_Y
    b163_elements YL, FRAME, LOW_X, LOW_Z, HIGH_X, HIGH_Z, ROOT_B, T1, T2
.endm

; second = first + second, and first = 2 first, in 6 products, 4 squares and 3 additions.
; The sum needs the x of the points' difference, which is always P.
.macro b163_step_formula
    b163_mul T1, X1, Z2                 ; T1 = X1 Z2 = U
    b163_mul T2, X2, Z1                 ; T2 = X2 Z1 = V
    b163_begin_mul X2, T1, T2           ; X2 = U V
    b163_add Z2, T1, T2                 ; Z2 = U + V
    b163_finish
    b163_sqr Z2, Z2                     ; Z2 = (U + V)^2
    b163_mul T1, Z2, P_X                ; T1 = x (U + V)^2
    b163_begin_sqr T2, X1               ; T2 = X1^2
    b163_add X2, X2, T1                 ; X2 = x (U + V)^2 + U V
    b163_finish
    b163_sqr T1, Z1                     ; T1 = Z1^2
    b163_mul X1, T1, ROOT_B             ; X1 = sqrt(b) Z1^2
    b163_begin_mul Z1, T1, T2           ; Z1 = X1^2 Z1^2
    b163_add X1, X1, T2                 ; X1 = X1^2 + sqrt(b) Z1^2
    b163_finish
    b163_sqr X1, X1                     ; X1 = X1^4 + b Z1^4
.endm

; Stores constants at Z, which moves on.
.macro b163_store_bytes values:vararg
    .irp    value, \values
    ldi     COUNTER, \value
    st      Z+, COUNTER
    .endr
.endm

; LOW = (1 : 0) and HIGH = (x : 1).
.macro b163_start_ladder
    set_to_one LOW_X, 2*B163_BYTES
    copy_operand HIGH_X, P_X, B163_BYTES
    set_to_one HIGH_Z, B163_BYTES
    address_of ZL, ROOT_B
    b163_store_bytes 0xA5, 0x4D, 0xF3, 0x69, 0x39, 0xC0, 0x89
    b163_store_bytes 0xDA, 0x66, 0xC3, 0x21, 0x3D, 0x59, 0x27
    b163_store_bytes 0x89, 0xDF, 0xBA, 0x85, 0x5B, 0xC2, 0x02
.endm

; The first point, which is doubled, is LOW for a 0 bit and HIGH for a 1. The second is the other.
.macro b163_choose_points
    .set    DISTANCE, 18
    b163_read_bit DISTANCE
    neg     DISTANCE                    ; borrows unless it is 0
    sbc     DISTANCE, DISTANCE
    andi    DISTANCE, HIGH_X - LOW_X
    address_of ZL, LOW_X
    movw    FIRST_POINTER, ZL
    add     FIRST_POINTER, DISTANCE
    adc     FIRST_POINTER+1, ZERO
    adiw    ZL, HIGH_X - LOW_X
    movw    SECOND_POINTER, ZL
    sub     SECOND_POINTER, DISTANCE
    sbc     SECOND_POINTER+1, ZERO
.endm

; mask = FF if the element is 0, and otherwise 00, in constant time.
.macro b163_mask_if_zero mask:req, element:req
    address_of XL, \element
    ldi     COUNTER, B163_BYTES
    clr     \mask
.Lgather\@:
    ld      TEMP, X+
    or      \mask, TEMP
    dec     COUNTER
    brne    .Lgather\@
    subi    \mask, 1                    ; borrows only from 0
    sbc     \mask, \mask
.endm

; sum = sum + (element AND mask).
.macro b163_add_masked sum:req, element:req, mask:req
    address_of ZL, \sum
    address_of XL, \element
    ldi     COUNTER, B163_BYTES
.Ladd\@:
    ld      TEMP, X+
    and     TEMP, \mask
    ld      COUNTER+1, Z
    eor     TEMP, COUNTER+1
    st      Z+, TEMP
    dec     COUNTER
    brne    .Ladd\@
.endm

; (LOW_X, HIGH_X) = LOW's affine x and y, for one inversion. Here LOW is (X1 : Z1), HIGH is
; (X2 : Z2), and P is (x, y). Keeps both Z.
.macro b163_recovery_formula invert:req
    b163_mul T1, HIGH_Z, P_X            ; T1 = x Z2
    b163_add HIGH_X, HIGH_X, T1         ; X2 = X2 + x Z2
    b163_mul T2, LOW_Z, P_X             ; T2 = x Z1
    b163_add T2, T2, LOW_X              ; T2 = X1 + x Z1
    b163_mul HIGH_X, HIGH_X, T2         ; X2 = (X1 + x Z1) (X2 + x Z2) = S
    b163_mul LOW_X, LOW_X, T1           ; X1 = x X1 Z2
    b163_mul T1, T1, LOW_Z              ; T1 = x Z1 Z2 = D
    b163_sqr T2, P_X                    ; T2 = x^2
    b163_add T2, T2, P_Y                ; T2 = x^2 + y
    b163_mul T2, T2, LOW_Z              ; T2 = (x^2 + y) Z1
    b163_mul T2, T2, HIGH_Z             ; T2 = (x^2 + y) Z1 Z2
    b163_add T2, T2, HIGH_X             ; T2 = S + (x^2 + y) Z1 Z2 = N
    call_with \invert, T1, T1           ; T1 = 1 / D
    b163_mul LOW_X, LOW_X, T1           ; x(Q) = X1 / Z1
    b163_mul T2, T2, T1                 ; T2 = N / D
    b163_add T1, LOW_X, P_X             ; T1 = x(Q) + x
    b163_mul T2, T2, T1                 ; T2 = (x(Q) + x) N / D
    b163_add HIGH_X, T2, P_Y            ; y(Q) = (x(Q) + x) N / D + y
.endm

; The recovery divides by 0 where either point is infinity. Inversion takes 0 to 0, so it then gives
; (0, y), which is easily put right. If P is infinity, that is right already.
.macro b163_mend_ends
    .set    AT_INFINITY, 20
    b163_mask_if_zero AT_INFINITY, LOW_Z
    b163_add_masked HIGH_X, P_Y, AT_INFINITY ; k = 0 gives (0, 0)
    b163_mask_if_zero AT_INFINITY, HIGH_Z
    b163_add_masked LOW_X, P_X, AT_INFINITY ; k = n - 1 gives -P, which is (x, x + y)
    b163_add_masked HIGH_X, P_X, AT_INFINITY
.endm

; Also defines `step`, which works in its caller's registers and frame.
.macro b163_montgomery name:req, step:req, invert:req
    b163_ladder_names
subroutine \step
    b163_step_formula
    ret
end_routine \step

routine \name
    push_saved FIRST_POINTER
    push_pairs YL
    open_frame FRAME_BYTES
    movw    Q_POINTER, ARG1
    movw    P_POINTER, ARG3
    b163_first_bit ARG2
    b163_start_ladder
.Lnext_bit\@:
    b163_choose_points
    rcall   \step
    b163_next_bit .Lnext_bit\@

    b163_recovery_formula \invert
    b163_mend_ends
    copy_operand Q_X, LOW_X, B163_BYTES
    copy_operand Q_Y, HIGH_X, B163_BYTES
    close_frame FRAME_BYTES
    pop_pairs YL
    pop_saved FIRST_POINTER
    ret
end_routine \name
.endm

.endif
