; ed25519_decode: the point in the caller's workspace = the one that the 32 bytes at Z stand for.
;
; Sets the carry flag if there is none, as in section 5.1.3 of RFC 8032: y is not below p, no x fits
; it, or x = 0 is given as odd. Changes every register, and the addend.
; Timing: variable.
;
; x^2 = u/v, with u = y^2 - 1 and v = d y^2 + 1. One power gives the quotient and its root together:
; x = u (u v)^((p - 5)/8) has v x^2 = u or -u, if there is a root. In the second case it wants a
; factor of the square root of -1.

.include "int256/moduli.S"
.include "f25519/prime.S"
.include "ed25519/constants.S"
.include "ed25519/workspace.inc"

.ifndef ED25519_DECODE_INC
.set ED25519_DECODE_INC, 1

; (p - 5)/8 is 250 ones, and then 01. A run of ones doubles in length by as many squares and one
; product, and grows by 1 with a square and a product. The bits of 250 say when to do which.
.set ED25519_RUN, 250

; POINT_X = FACTOR_G^((p - 5)/8). Changes FACTOR_H.
.macro ed25519_root_power
    .set    RUN, POSITION
    .set    BITS_LEFT, BLOCK            ; those of ED25519_RUN after its first
    int256_copy_place POINT_X, FACTOR_G
    find_place YL
    ldi     ARG1, 1
    std     Y+RUN, ARG1
    ldi     ARG1, lo8(ED25519_RUN << 1)
    std     Y+BITS_LEFT, ARG1
.Ldouble_run\@:
    int256_copy_place FACTOR_H, POINT_X
    ldd     ARG1, Y+RUN
    dec     ARG1
    std     Y+COUNT, ARG1
.Lsquare\@:
    f25519_sqr POINT_X, POINT_X
    count_down ARG1, COUNT
    brcc    .Lsquare\@
    f25519_mul POINT_X, POINT_X, FACTOR_H

    recall  ARG1, BITS_LEFT
    ldd     ARG2, Y+RUN
    lsl     ARG1
    rol     ARG2
    std     Y+BITS_LEFT, ARG1
    std     Y+RUN, ARG2
    sbrs    ARG2, 0
    rjmp    .Lgrown\@
    f25519_sqr POINT_X, POINT_X
    f25519_mul POINT_X, POINT_X, FACTOR_G
.Lgrown\@:
    recall  ARG1, RUN
    cpi     ARG1, ED25519_RUN
    breq    .Llast_bits\@
    rjmp    .Ldouble_run\@
.Llast_bits\@:
    f25519_sqr POINT_X, POINT_X
    f25519_sqr POINT_X, POINT_X
    f25519_mul POINT_X, POINT_X, FACTOR_G
.endm

.macro ed25519_decode_code
    ed25519_places calls=1
    .set    U, FACTOR_E
    .set    V, FACTOR_F
    .set    IS_ODD, SWAPPED
in_variant subroutine, ed25519_decode
    find_place XL, POINT_Y
    call    int256_copy
    f25519_drop_top_bit
    clr     ZERO
    bld     ZERO, 0
    find_place YL
    std     Y+IS_ODD, ZERO
    sbiw    XL, F25519_BYTES
    int256_require_below f25519_prime, .Lno_point\@

    int256_set_place POINT_Z, 1
    int256_load_place V, ed25519_d
    f25519_sqr U, POINT_Y
    f25519_mul V, V, U
    f25519_add V, V, POINT_Z
    f25519_sub U, U, POINT_Z
    f25519_normalise_at U
    f25519_mul FACTOR_G, U, V
    ed25519_root_power
    f25519_mul POINT_X, POINT_X, U

    int256_load_place FACTOR_G, ed25519_root_of_minus_one
    ldi     ARG1, 1                     ; one more try
    find_place YL
    std     Y+COUNT, ARG1
.Ltry\@:
    f25519_sqr FACTOR_H, POINT_X
    f25519_mul FACTOR_H, FACTOR_H, V
    f25519_sub FACTOR_H, FACTOR_H, U
    f25519_test FACTOR_H
    breq    .Lsign\@
    f25519_mul POINT_X, POINT_X, FACTOR_G
    count_down ARG1, COUNT
    brcs    .Lno_point\@
    rjmp    .Ltry\@
.Lno_point\@:
    sec
    ret

.Lsign\@:
    f25519_test POINT_X
    recall  ARG1, IS_ODD                ; leaves the flags alone
    brne    .Lnot_zero\@
    sbrc    ARG1, 0
    rjmp    .Lno_point\@
.Lnot_zero\@:
    ld      TEMP, Z
    eor     TEMP, ARG1
    sbrs    TEMP, 0
    rjmp    .Ldecoded\@
    int256_load_place FACTOR_H, f25519_prime
    f25519_sub POINT_X, FACTOR_H, POINT_X
.Ldecoded\@:
    ed25519_complete_affine
    clc
    ret
in_variant end_routine, ed25519_decode
.endm

.endif
