; uint8_t secp256r1_sign(uint8_t sig[64], const uint8_t d[32], const uint8_t e[32],
;                        const uint8_t k[32]);
;
; Signs the digest e with the private key d and the nonce k, by ECDSA. sig is r, then s:
;
;     r = x of k G mod n,       s = (e + r d) / k mod n.
;
; e may be n or more. Returns 1; or 0, with sig zeroed, if d or k is not from 1 to n - 1, or if r or
; s comes out as 0. k must be secret and never used for another digest: either slip gives d away.
; Aliasing: sig may overlap any input, as it is written last.
; Timing:   constant in d, e and k. The only branches on them are the refusals.

.include "secp256r1/comb.inc"
.include "secp256r1/scalars.inc"

.ifndef SECP256R1_SIGN_INC
.set SECP256R1_SIGN_INC, 1

.macro secp256r1_sign_code
    provide secp256r1_scalar_inv_kernel
    secp256r1_provide_comb
    secp256r1_places calls=0
    .set    SIG_R, X1
    .set    SIG_S, Y1
in_public_variant routine, secp256r1_sign
    secp256r1_open_workspace NEXT_PLACE, arguments=4
    movw    XL, ARG2
    secp256r1_require_scalar .Lrefuse\@
    load_bytes 0+XL, 2, Y, FOURTH_AT
    secp256r1_require_scalar .Lrefuse\@

    secp256r1_comb FOURTH_AT
    find_place XL, SIG_R
    ldi     ARG1, 0
    int256_reduce_once secp256r1_order, ARG1

    int256_take SIG_S, THIRD_AT
    int256_take T1, SECOND_AT
    secp256r1_scalar_product SIG_S, SIG_R, T1, accumulate=1 ; (e + r d) / R
    int256_take T1, FOURTH_AT
    secp256r1_invert_scalar secp256r1_r_cubed_mod_n         ; R^2 / k
    secp256r1_scalar_product SIG_S, SIG_S, T1

    find_place XL, SIG_R
    secp256r1_require_scalar .Lrefuse\@
    secp256r1_require_scalar .Lrefuse\@
    ldi     ARG1, 1
    rjmp    .Lreturn\@

.Lrefuse\@:
    int256_set_place SIG_R, 0
    call    int256_set
    ldi     ARG1, 0
.Lreturn\@:
    secp256r1_give_point
    close_workspace y_is_sp=1
    ret
in_public_variant end_routine, secp256r1_sign
.endm

.endif
