; uint8_t secp160r1_ecdh_fast(uint8_t s[20], const uint8_t d[21], const uint8_t p[40]);
;
; s = the x coordinate of d * p, for the private key d and the peer's public key p. Returns 1; or
; 0, with s zeroed, if d is not from 1 to n - 1, or if p is not on the curve. A coordinate that is
; not below the field's prime is refused, and so is all zeros.
; Aliasing: s may overlap either input, as it is written last.
; Timing:   constant in d and p. The only branches on them are the refusals.
;
; The point formulas never use the curve's b, so they would work just as well on a point of another
; curve, chosen to have a small order. s would then show d modulo that order. Hence the check.

.include "lib/abi.inc"
.include "lib/operands.inc"
.include "secp160r1/fast/copy.S"
.include "secp160r1/fast/on-curve.S"
.include "secp160r1/fast/pmul-constant-time.S"
.include "secp160r1/fast/scalars.S"

.ifndef SECP160R1_ECDH_FAST_S
.set SECP160R1_ECDH_FAST_S, 1

.set S_POINTER, 12
.set D_POINTER, 14
.set P_POINTER, 16
.set FRAME_BYTES, 2 * SECP160R1_BYTES
operand KEY, D_POINTER
operand PEER, P_POINTER
operand SHARED, YL, FRAME

routine secp160r1_ecdh_fast
    push_saved S_POINTER
    push_pairs YL
    open_frame FRAME_BYTES
    movw    S_POINTER, ARG1
    movw    D_POINTER, ARG2
    movw    P_POINTER, ARG3

    address_of ZL, KEY
    call    secp160r1_scalar_in_range
    breq    .Lecdh_refuse
    address_of ARG1, PEER
    call    secp160r1_on_curve
    tst     ARG1
    breq    .Lecdh_refuse

    call_with secp160r1_pmul_constant_time, SHARED, KEY, PEER
    movw    XL, S_POINTER
    address_of ZL, SHARED
    call    secp160r1_copy_element
    ldi     ARG1, 1
    rjmp    .Lecdh_return

.Lecdh_refuse:
    movw    XL, S_POINTER
    ldi     ZL, 0
    call    secp160r1_set_element
    ldi     ARG1, 0
.Lecdh_return:
    close_frame FRAME_BYTES
    pop_pairs YL
    pop_saved S_POINTER
    ret
end_routine secp160r1_ecdh_fast

.endif
