; void secp256r1_decompress(uint8_t point[64], uint8_t odd);
;
; Finds the y for the point's x whose lowest bit is that of `odd`. If there is none, it leaves some
; other y, so that the point fails the check that it is on the curve.
; Timing: constant.
;
; As p = 3 mod 4, the root of a square c is c^((p + 1)/4). That exponent is 32 ones, then a one 32
; places lower, another 96 lower again, and 94 zeros.

.include "lib/digits.S"
.include "secp256r1/affine.inc"

.ifndef SECP256R1_DECOMPRESS_INC
.set SECP256R1_DECOMPRESS_INC, 1

; T2 = T2^(2^count), for a count in r24 that is not 0.
.macro secp256r1_square_times_code
    secp256r1_places calls=1
in_variant subroutine, secp256r1_square_times
    find_place YL
    std     Y+ENTRY, ARG1
.Lsquare\@:
    secp256r1_sqr T2, T2
    count_down ARG1, ENTRY
    brne    .Lsquare\@
    ret
in_variant end_routine, secp256r1_square_times
.endm

.macro secp256r1_shift_exponent count:req
    ldi     ARG1, \count
    in_variant call, secp256r1_square_times
.endm

.macro secp256r1_decompress_code
    provide secp256r1_enter, secp256r1_square_times
    secp256r1_places calls=0
    .set    RUN, BLOCK                  ; how many ones the exponent has so far
in_variant subroutine, secp256r1_decompress
    secp256r1_open_workspace NEXT_PLACE, arguments=1
    std     Y+NEGATE, ARG2
    ldi     ARG2, 1
    std     Y+RUN, ARG2
    movw    ZL, ARG1
    in_variant call, secp256r1_enter
    secp256r1_right_side
    int256_copy_place T2, T1

.Ldouble_run\@:
    int256_copy_place Y2, T2
    recall  ARG1, RUN
    in_variant call, secp256r1_square_times
    secp256r1_mul T2, T2, Y2
    recall  ARG1, RUN
    lsl     ARG1
    std     Y+RUN, ARG1
    cpi     ARG1, 32
    brne    .Ldouble_run\@
    secp256r1_shift_exponent 32
    secp256r1_mul T2, T2, T1
    secp256r1_shift_exponent 96
    secp256r1_mul T2, T2, T1
    secp256r1_shift_exponent 94

    int256_set_place Y2, 1              ; a product with a plain 1 leaves Montgomery form
    secp256r1_mul Y2, Y2, T2
    secp256r1_normalise_at Y2
    ld      TEMP, X
    recall  DIGIT_NEGATE, NEGATE
    eor     DIGIT_NEGATE, TEMP
    lsr     DIGIT_NEGATE
    sbc     DIGIT_NEGATE, DIGIT_NEGATE
    secp256r1_negate_y2
    secp256r1_normalise_at Y2
    int256_give FIRST_AT, SECP256R1_BYTES, Y2
    close_workspace y_is_sp=1
    ret
in_variant end_routine, secp256r1_decompress
.endm

.endif
