; uint8_t secp160r1_sign(uint8_t sig[42], const uint8_t d[21], const uint8_t e[21],
;                        const uint8_t k[21]);
;
; Signs the digest e with the private key d and the nonce k, by ECDSA. sig is r, then s:
;
;     r = x of k G,       s = (e + r d) / k mod n.
;
; e may be n or more. Returns 1; or 0, with sig zeroed, if d or k is not from 1 to n - 1, or if r or
; s comes out as 0. k must be secret and never used for another digest: either slip gives d away.
; Aliasing: sig overlaps no input.
; Timing:   constant in d, e and k. The only branches on them are the refusals.
;
; The standard takes x mod n, but here x < p < n, so r is x itself. Each of the two products mod n
; comes out divided by R = 256^21 (see scalars.S), so k is inverted to R^2 / k.

.include "secp160r1/fast/ecdsa.inc"

.ifndef SECP160R1_SIGN_INC
.set SECP160R1_SIGN_INC, 1

; `gmul` is the routine for k G.
.macro secp160r1_sign_routine name:req, gmul:req
    .set    ARG4, 18
    .set    SIG_POINTER, 10             ; these four last until the first kernel
    .set    D_POINTER, 12
    .set    E_POINTER, 14
    .set    K_POINTER, 16
    operand SIG, SIG_POINTER
    operand KEY, D_POINTER
    operand DIGEST, E_POINTER
    operand NONCE, K_POINTER

    begin_places FRAME
    places  2, SIG_AT, NONCE_AT
    places  SCALAR_BYTES, NUMERATOR, K_INVERSE
    .set    FRAME_END, NEXT_PLACE
    operand NUMERATOR_AT_Y, YL, NUMERATOR

routine \name
    open_workspace FRAME_END
    store_bytes ARG1, 2, Y, SIG_AT
    store_bytes ARG4, 2, Y, NONCE_AT
    movw    SIG_POINTER, ARG1
    movw    D_POINTER, ARG2
    movw    E_POINTER, ARG3
    movw    K_POINTER, ARG4
    ecdsa_require_scalar KEY, .Lrefuse\@
    ecdsa_require_scalar NONCE, .Lrefuse\@

    call_with \gmul, SIG, NONCE                         ; sig = k G
    fill_operand SIG+SECP160R1_BYTES, SCALAR_BYTES+1    ; r = x, and s = 0 for now
    ecdsa_require_scalar SIG, .Lrefuse\@

    copy_operand NUMERATOR_AT_Y, DIGEST, SCALAR_BYTES
    find_place ARG1, NUMERATOR
    movw    YL, SIG_POINTER
    movw    ZL, D_POINTER
    call    secp160r1_scalar_mul_add_kernel             ; NUMERATOR = (e + r d) / R

    recall  K_POINTER, NONCE_AT, 2
    find_place ARG1, K_INVERSE
    movw    YL, K_POINTER
    ldi     ARG2, 2 * SCALAR_BYTES
    call    secp160r1_scalar_inv_kernel                 ; K_INVERSE = R^2 / k

    recall  ARG1, SIG_AT, 2
    adiw    ARG1, SCALAR_BYTES
    find_place YL, NUMERATOR
    find_place ZL, K_INVERSE
    call    secp160r1_scalar_mul_add_kernel             ; s = NUMERATOR K_INVERSE / R

    recall  SIG_POINTER, SIG_AT, 2
    ecdsa_require_scalar SIG+SCALAR_BYTES, .Lrefuse\@
    ldi     ARG1, 1
    rjmp    .Lreturn\@

.Lrefuse\@:
    ldi     ARG1, 0
    fill_operand SIG, 2*SCALAR_BYTES, ARG1
.Lreturn\@:
    close_workspace
    ret
end_routine \name
.endm

.endif
