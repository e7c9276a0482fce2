; uint8_t secp256r1_verify(const uint8_t p[64], const uint8_t e[32], const uint8_t sig[64]);
;
; Returns 1 if sig, which is r then s, is an ECDSA signature of the digest e under the public key
; p, or else 0. p and sig may hold any bytes at all, and e may be n or more.
; Aliasing: nothing is written, so any.
; Timing:   variable. Every input is public.
;
; A signature is valid if p is on the curve, r and s are from 1 to n - 1, and the point
;
;     (e / s) G + (r / s) p
;
; is not infinity and has x = r mod n. The second term is walked by sliding windows. The comb for
; the first needs only the last few doublings, and shares them. From there on the sum can be any
; point at all, so each addition checks its case.
;
; The sum is Jacobian, with x = X / Z^2. Testing X = r Z^2 instead needs no inversion. n is below
; the field's prime, so x may also be r + n, if that is below the prime too.

.include "lib/sliding-digits.S"
.include "secp256r1/add-any.inc"
.include "secp256r1/comb.inc"
.include "secp256r1/multiples.inc"
.include "secp256r1/scalars.inc"

.ifndef SECP256R1_VERIFY_INC
.set SECP256R1_VERIFY_INC, 1

.macro secp256r1_checking_step step:req
    .ifc    \step, add
    in_variant call, secp256r1_add_any
    .else
    in_variant call, secp256r1_\step
    .endif
.endm

; Doubles the sum, and adds the multiple that the digit of SECOND_BITS at POSITION asks for, if any.
;
; Above the comb's columns, secp256r1_double_add is safe. The earlier windows have made the sum m P,
; with m above the size of the digit, and far below n.
.macro secp256r1_sliding_step
    recall  DIGIT_POSITION, POSITION, 2
    ldi     DIGIT_WIDTH, SECP256R1_WINDOW + 1
    find_place ZL, SECOND_BITS
    adiw    YL, SLIDING_STATE
    call    digits_sliding
    brcs    .Ldigit\@
    secp256r1_test Z1
    breq    .Lstepped\@
    in_variant call, secp256r1_double
    rjmp    .Lstepped\@

.Ldigit\@:
    recall  DIGIT_POSITION, POSITION, 2
    std     Y+ENTRY, DIGIT_ENTRY
    std     Y+NEGATE, DIGIT_NEGATE
    secp256r1_test Z1
    breq    .Ladd\@
    add_to_pair DIGIT_POSITION, -SHAPE_COLUMNS
    brmi    .Ldouble\@
    ldd     DIGIT_NEGATE, Y+NEGATE
    in_variant call, secp256r1_fetch_multiple
    in_variant call, secp256r1_double_add
    rjmp    .Lstepped\@
.Ldouble\@:
    in_variant call, secp256r1_double
.Ladd\@:
    recall  DIGIT_ENTRY, ENTRY
    ldd     DIGIT_NEGATE, Y+NEGATE
    in_variant call, secp256r1_fetch_multiple
    in_variant call, secp256r1_add_any
.Lstepped\@:
.endm

.macro secp256r1_verify_code
    provide secp256r1_on_curve, secp256r1_scalar_inv_kernel, secp256r1_fetch_comb
    provide secp256r1_fetch_multiple, secp256r1_double_add, secp256r1_add_any
    secp256r1_places calls=0
in_public_variant routine, secp256r1_verify
    secp256r1_open_workspace ABOVE_MULTIPLES, arguments=3
    movw    XL, ARG3
    secp256r1_require_scalar .Linvalid\@
    secp256r1_require_scalar .Linvalid\@
    secp256r1_require_point FIRST_AT, .Linvalid\@
    secp256r1_fill_multiples

    int256_take T1, THIRD_AT, SECP256R1_BYTES
    secp256r1_invert_scalar secp256r1_r_squared_mod_n       ; R / s
    int256_take BITS, SECOND_AT
    secp256r1_scalar_product BITS, BITS, T1                 ; e / s
    secp256r1_comb_bits
    int256_take SECOND_BITS, THIRD_AT
    st      X, INT256_LEFT                                  ; 0, for its sign
    secp256r1_scalar_product SECOND_BITS, SECOND_BITS, T1   ; r / s

    int256_set_place Z1, 0
    find_place YL
    set_pair ARG1, 256
    store_bytes ARG1, 2, Y, POSITION
    std     Y+SLIDING_STATE, ARG1
.Lposition\@:
    secp256r1_sliding_step
    recall  ARG1, POSITION, 2
    sbiw    ARG1, SHAPE_COLUMNS
    brsh    .Lnext\@
    comb_column BLOCK, secp256r1_checking_step
.Lnext\@:
    recall  ARG1, POSITION, 2
    sbiw    ARG1, 1
    store_bytes ARG1, 2, Y, POSITION
    brcs    .Lsummed\@
    rjmp    .Lposition\@

.Lsummed\@:
    secp256r1_test Z1
    brne    .Lfinite\@
    rjmp    .Linvalid\@
.Lfinite\@:
    secp256r1_sqr Z1, Z1
    int256_load_place T1, secp256r1_r_squared
    secp256r1_mul Z1, Z1, T1            ; so that a product with a plain x is in Montgomery form
    int256_take X2, THIRD_AT
.Lcandidate\@:
    secp256r1_mul T1, Z1, X2
    secp256r1_sub T1, T1, X1
    secp256r1_test T1
    ldi     ARG1, 1
    breq    .Lreturn\@
    find_place XL, X2
    int256_constant secp256r1_order
    ldi     INT256_MASK, 0xFF
    call    int256_add_modulus
    brcs    .Linvalid\@
    sbiw    XL, SECP256R1_BYTES
    int256_require_below secp256r1_prime, .Linvalid\@
    rjmp    .Lcandidate\@

.Linvalid\@:
    ldi     ARG1, 0
.Lreturn\@:
    close_workspace
    ret
in_public_variant end_routine, secp256r1_verify
.endm

.endif
