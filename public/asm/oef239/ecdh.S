; uint8_t oef239_ecdh_paper(uint8_t s[17], const uint8_t d[17], const uint8_t p[34]);
;
; s = the x coordinate of d * p, for the private key d and the peer's public key p. Returns 1; or
; 0, with s zeroed, if d is not from 1 to n - 1, or if p is not on the curve. A coefficient that is
; not below 239 is refused, and so is all zeros.
; Aliasing: s may overlap either input, as it is written last.
; Timing:   variable. As in the thesis, double-and-add gives d away to anyone who can watch it.
;
; The point formulas never use the curve's b, so they would work just as well on a point of another
; curve, chosen to have a small order. s would then show d modulo that order. Hence the check.

.include "lib/operands.inc"
.include "oef239/on-curve.S"
.include "oef239/pmul.S"

.ifndef OEF239_ECDH_S
.set OEF239_ECDH_S, 1

.set S_POINTER, 12
.set D_POINTER, 14
.set P_POINTER, 16
.set ORDER_BYTE, 19
operand SECRET, S_POINTER
operand KEY, D_POINTER
operand PEER, P_POINTER
operand SHARED, YL, FRAME

; Continues the comparison of the number at Z with these bytes of n.
.macro oef239_compare_order bytes:vararg
    .irp    byte, \bytes
    ld      TEMP, Z+
    ldi     ORDER_BYTE, \byte
    cpc     TEMP, ORDER_BYTE
    .endr
.endm

routine oef239_ecdh_paper
    push_saved S_POINTER
    push_pairs YL
    open_frame OEF239_POINT_BYTES
    movw    S_POINTER, ARG1
    movw    D_POINTER, ARG2
    movw    P_POINTER, ARG3

    jump_if_zero KEY, OEF239_SCALAR_BYTES, .Loef239_ecdh_refuse
    address_of ZL, KEY
    clc
    oef239_compare_order 0xBD, 0xC4, 0xB9, 0xB1, 0x99, 0x55, 0x7B, 0xE4, 0x27
    oef239_compare_order 0xC2, 0x99, 0xE5, 0xD0, 0x61, 0x27, 0x9A, 0x4F
    brsh    .Loef239_ecdh_refuse
    address_of ARG1, PEER
    call    oef239_on_curve
    tst     ARG1
    breq    .Loef239_ecdh_refuse

    call_with oef239_pmul_paper, SHARED, KEY, PEER
    copy_operand SECRET, SHARED, OEF239_BYTES
    ldi     ARG1, 1
    rjmp    .Loef239_ecdh_return

.Loef239_ecdh_refuse:
    fill_operand SECRET, OEF239_BYTES
    ldi     ARG1, 0
.Loef239_ecdh_return:
    close_frame OEF239_POINT_BYTES
    pop_pairs YL
    pop_saved S_POINTER
    ret
end_routine oef239_ecdh_paper

.endif
