; uint8_t secp256r1_ecdh(uint8_t s[32], const uint8_t d[32], const uint8_t p[64]);
;
; s = the x coordinate of d * p, for the private key d and the peer's public key p. Returns 1; or
; 0, with s zeroed, if d is not from 1 to n - 1, or if p is not on the curve. A coordinate that is
; not below the field's prime is refused, and so is all zeros.
; Aliasing: s may overlap either input, as it is written last.
; Timing:   constant in d and p. The only branches on them are the refusals.
;
; The point formulas never use the curve's b, so they would work just as well on a point of another
; curve, chosen to have a small order. s would then show d modulo that order. Hence the check.

.include "secp256r1/scalar-range.S"
.include "secp256r1/windows.inc"

.ifndef SECP256R1_ECDH_INC
.set SECP256R1_ECDH_INC, 1

.macro secp256r1_ecdh_code
    provide secp256r1_on_curve
    secp256r1_provide_windows
    secp256r1_places calls=0
in_public_variant routine, secp256r1_ecdh
    secp256r1_open_workspace ABOVE_MULTIPLES, arguments=3
    movw    XL, ARG2
    secp256r1_require_scalar .Lrefuse\@
    secp256r1_require_point THIRD_AT, .Lrefuse\@
    secp256r1_walk_windows SECOND_AT
    ldi     ARG1, 1
    rjmp    .Lreturn\@

.Lrefuse\@:
    int256_set_place X1, 0
    ldi     ARG1, 0
.Lreturn\@:
    int256_give FIRST_AT, 0, X1
    close_workspace y_is_sp=1
    ret
in_public_variant end_routine, secp256r1_ecdh
.endm

.endif
