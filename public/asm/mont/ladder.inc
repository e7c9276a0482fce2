; Montgomery's ladder, for every size and for either field arithmetic.
;
; It keeps LOW = m P and HIGH = (m + 1) P, where m is the bits of k read so far. A 0 bit makes them
; 2 LOW and LOW + HIGH; a 1 bit makes them LOW + HIGH and 2 HIGH. Their difference stays P, which is
; what an addition on x alone needs to know.
;
; So every step doubles one point and adds it to the other, and the bit only chooses two pointers,
; by a mask. On a chip with no cache, the choice of address takes no different time.
; The ladder starts from m = 0, with LOW at infinity. The formulas are right there too, so leading
; zeros are steps like any other.
;
; For x = 0, which stands for infinity, every X or Z that matters becomes 0, and so does the result.

.include "mont/formulas.inc"

.ifndef MONT_LADDER_INC
.set MONT_LADDER_INC, 1

; Defines the step: second = first + second, and first = 2 first, in its caller's workspace.
.macro mont_ladder_step name:req
    mont_workspace calls=1
subroutine \name
    mont_first_point_formula
    mont_second_point_formula
    mont_sum_formula X2, Z2, BASE_X
    mont_double_formula X1, Z1
    ret
end_routine \name
.endm

; Begins a routine whose arguments are a result, a scalar and an x. The x is then at X1.
.macro mont_open_ladder
    mont_workspace calls=0
    mont_open_workspace LADDER_END
    store_bytes ARG2, 2, Y, SCALAR_AT
    store_bytes ARG3, 2, Y, FIRST_AT
.endm

; LOW = k P, from the lowest bits - 2 bits of k.
.macro mont_ladder step:req
    .set    BIT, 18
    .set    MASK, 19
    .set    COUNT, 20
    mont_start_ladder
.Lnext_bit\@:
    mont_read_bit
    mont_choose_points
    call    \step
    recall  COUNT, STEPS_LEFT
    dec     COUNT
    std     Y+STEPS_LEFT, COUNT
    brne    .Lnext_bit\@
.endm

; LOW = (1 : 0) and HIGH = (x R : R), with the top bit next. Leaves Y = SP.
.macro mont_start_ladder
    mont_find XL, R_SQUARED
    mont_store_r_squared
    mont_mul BASE_X, X1, R_SQUARED      ; x = P's x, in Montgomery form

    clr     ZERO
    mont_find ZL, LOW_X
    ldi     COUNT, 1
    st      Z+, COUNT
    ldi     COUNT, 2 * .Lmont_bytes - 1
.Lclear\@:
    st      Z+, ZERO
    dec     COUNT
    brne    .Lclear\@
    mont_add HIGH_X, BASE_X, LOW_Z      ; X(P) = x + 0
    mont_mul HIGH_Z, LOW_X, R_SQUARED   ; Z(P) = 1, in Montgomery form

    recall  ARG1, SCALAR_AT, 2
    adiw    ARG1, .Lmont_bytes - 1
    store_bytes ARG1, 2, Y, SCALAR_AT
    ldi     MASK, 0x20
    std     Y+BIT_MASK, MASK
    ldi     COUNT, .Lmont_bits - 2
    std     Y+STEPS_LEFT, COUNT
.endm

; BIT = FF or 00, as the next bit of k is 1 or 0. The branch depends only on the bit's position.
.macro mont_read_bit
    ldd     ZL, Y+SCALAR_AT
    ldd     ZH, Y+SCALAR_AT+1
    ldd     MASK, Y+BIT_MASK
    ld      BIT, Z
    and     BIT, MASK
    neg     BIT                         ; borrows unless it is 0
    sbc     BIT, BIT
    lsr     MASK
    brcc    .Lsame_byte\@
    ror     MASK                        ; the carry comes back as the top bit
    sbiw    ZL, 1
    std     Y+SCALAR_AT, ZL
    std     Y+SCALAR_AT+1, ZH
.Lsame_byte\@:
    std     Y+BIT_MASK, MASK
.endm

; The first point, which is doubled, is LOW for a 0 bit and HIGH for a 1. The second is the other.
.macro mont_choose_points
    andi    BIT, HIGH_X - LOW_X
    clr     ZERO
    mont_find ARG1, LOW_X
    add     ARG1, BIT
    adc     ARG1+1, ZERO
    store_bytes ARG1, 2, Y, FIRST_AT
    mont_find ARG1, HIGH_X
    sub     ARG1, BIT
    sbc     ARG1+1, ZERO
    store_bytes ARG1, 2, Y, SECOND_AT
.endm

; Writes LOW's x to the routine's result, plain and below p. Inversion takes 0 to 0, so infinity
; comes out as 0 with no special case.
.macro mont_output_x
    mont_inv T1, LOW_Z                  ; T1 = 1 / Z
    mont_mul T1, T1, LOW_X              ; T1 = X / (Z R)
    mont_mul T1, T1, R_SQUARED          ; T1 = X / Z
    mont_normalise X3, T1               ; q = X / Z, below p
.endm

; Defines a scalar multiplication.
.macro mont_pmul name:req, step:req
routine \name
    mont_open_ladder
    mont_ladder \step
    mont_output_x
    close_workspace
    ret
end_routine \name
.endm

.endif
