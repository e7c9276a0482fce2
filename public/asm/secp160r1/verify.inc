; uint8_t secp160r1_verify(const uint8_t p[40], const uint8_t e[21], const uint8_t sig[42]);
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
; is not infinity and has x = r mod n. The field's prime is below n, so that means x = r exactly,
; and an r that is not below the prime can never match. The point comes as Jacobian (X, Y, Z), with
; x = X / Z^2; testing X = r Z^2 instead needs no inversion.

.include "secp160r1/fast/ecdsa.inc"

.ifndef SECP160R1_VERIFY_INC
.set SECP160R1_VERIFY_INC, 1

; result = the scalar that the place `pointer` points at, times S_INVERSE / R. It starts as 0.
.macro verify_divide result:req, pointer:req
    recall  ARG2, \pointer, 2
    movw    YL, ARG2
    find_place ZL, S_INVERSE
    find_place ARG1, \result
    call    secp160r1_scalar_mul_add_kernel
.endm

; `double_mul` is a routine with the contract of fast/double-mul.S.
.macro secp160r1_verify_routine name:req, double_mul:req
    .set    ARG4, 18
    .set    SIG_POINTER, 16
    operand SIG, SIG_POINTER
    secp160r1_value_registers

    ; The sum takes the place of the scalars, to spare the stack.
    begin_places FRAME
    places  2, KEY_AT, DIGEST_AT, SIG_AT
    places  SCALAR_BYTES, U1, U2, S_INVERSE
    .set    FRAME_END, NEXT_PLACE
    begin_places U1
    places  SECP160R1_BYTES, X1, T1, Z1                     ; Y is not wanted
    operand FRAME_AT_Y, YL

routine \name
    open_workspace FRAME_END
    store_bytes ARG1, 2, Y, KEY_AT
    store_bytes ARG2, 2, Y, DIGEST_AT
    store_bytes ARG3, 2, Y, SIG_AT
    movw    SIG_POINTER, ARG3
    ecdsa_require_scalar SIG, .Linvalid\@
    ecdsa_require_scalar SIG+SCALAR_BYTES, .Linvalid\@

    movw    XL, SIG_POINTER             ; r must be below the prime, or x + prime would pass for x
    secp160r1_load_value
    ld      TEMP, X
    secp160r1_chain_p cp, cpc
    cpc     TEMP, ZERO
    brlo    .Lr_in_field\@
    rjmp    .Linvalid\@
.Lr_in_field\@:
    call    secp160r1_on_curve          ; ARG1 still points at the key
    sbrs    ARG1, 0
    rjmp    .Linvalid\@

    fill_operand FRAME_AT_Y+U1, 2*SCALAR_BYTES          ; the products are added to these
    recall  SIG_POINTER, SIG_AT, 2
    address_of YL, SIG+SCALAR_BYTES
    find_place ARG1, S_INVERSE
    ldi     ARG2, SCALAR_BYTES
    call    secp160r1_scalar_inv_kernel                 ; S_INVERSE = R / s, with R = 256^21
    verify_divide U1, DIGEST_AT         ; U1 = e / s
    verify_divide U2, SIG_AT            ; U2 = r / s

    recall  ARG4, KEY_AT, 2
    find_place ARG3, U2
    find_place ARG2, U1
    find_place ARG1, X1
    clr     ZERO
    call    \double_mul                 ; (X1, Y1, Z1) = U1 G + U2 p
    jump_if_zero FRAME_AT_Y+Z1, SECP160R1_BYTES, .Linvalid\@

    lazy_sqr T1, Z1                     ; T1 = Z1^2
    recall  ARG2, SIG_AT, 2
    movw    ZL, ARG2
    adiw    YL, T1
    movw    ARG1, YL
    call    secp160r1_mul_kernel        ; T1 = r Z1^2
    lazy_sub T1, T1, X1                 ; T1 = r Z1^2 - X1
    call_kernel secp160r1_normalise_kernel, T1, T1      ; T1 = T1 mod p
    find_place YL
    ldi     ARG1, 1
    jump_if_zero FRAME_AT_Y+T1, SECP160R1_BYTES, .Lreturn\@

.Linvalid\@:
    ldi     ARG1, 0
.Lreturn\@:
    close_workspace
    ret
end_routine \name
.endm

.endif
