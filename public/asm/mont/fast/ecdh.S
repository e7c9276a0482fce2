; uint8_t mont160_ecdh_fast(uint8_t s[20], const uint8_t d[20], const uint8_t p[20]);
;
; s = the x of 8 d * p, for the private key d and the peer's public key p, which is the x of its own
; key times G. Returns 1; or 0, with s zeroed, if d is not from 1 to n - 1, if p is not below the
; prime, or if the product is infinity, as it is for every p of small order.
; Aliasing: s may overlap either input, as it is written last.
; Timing:   constant in d and p. The only branches on them are the first two refusals.
;
; Every x is on the curve, which has 4n points, or on its twist, which has 8n' for a prime n' of
; 157 bits. So p is a point of large prime order plus one whose order divides 8, and d * p would
; show d modulo that small order. The factor 8 removes the small part, and no check that p is on
; the curve is needed. Both parties apply it, so both get the x of 8 d d' * G.
; (The two keys n' and 2n' also give infinity, and so a refusal, for a p on the twist.)

.include "mont/fast/step.S"

.ifndef MONT160_ECDH_FAST_S
.set MONT160_ECDH_FAST_S, 1

mont_curve 160
mont_use_kernels

.set BYTE, 18
.set ANY_BITS, 19
.set BYTES_LEFT, 20

; Compares the 20 bytes at Z with those at X. The carry flag is set if those at Z are less, and
; ANY_BITS is 0 only if they are all 0.
subroutine mont160_compare
    ldi     BYTES_LEFT, .Lmont_bytes
    sub     ANY_BITS, ANY_BITS          ; clears the carry too
1:  ld      BYTE, Z+
    ld      TEMP, X+
    or      ANY_BITS, BYTE
    cpc     BYTE, TEMP
    dec     BYTES_LEFT
    brne    1b
    ret
end_routine mont160_compare

; LOW = 8 LOW, in its caller's workspace.
mont_workspace calls=1
.set X1, LOW_X
.set Z1, LOW_Z

subroutine mont160_clear_cofactor
    .rept   3
    mont_first_point_formula
    mont_double_formula X1, Z1
    .endr
    ret
end_routine mont160_clear_cofactor

routine mont160_ecdh_fast
    mont_open_ladder
    mont_find XL, T1                    ; n, and after it in T2 the prime
    mont160_store_order
    mont_store_words 1, 0, 0, 0, 0, 0, 0, 0, 0, .Lmont_u

    mont_find XL, T1
    movw    ZL, ARG2
    rcall   mont160_compare
    brcc    .Lmont160_ecdh_refuse
    tst     ANY_BITS
    breq    .Lmont160_ecdh_refuse
    mont_find ZL, X1
    rcall   mont160_compare
    brcc    .Lmont160_ecdh_refuse
    rjmp    .Lmont160_ecdh_multiply

.Lmont160_ecdh_refuse:
    mont_find ZL, X3
    ldi     BYTES_LEFT, .Lmont_bytes
1:  st      Z+, ZERO
    dec     BYTES_LEFT
    brne    1b
    rjmp    .Lmont160_ecdh_return

.Lmont160_ecdh_multiply:
    mont_ladder mont160_fast_step
    call    mont160_clear_cofactor
    mont_output_x

; A point of odd order never has x = 0, so s is 0 just when there is no secret to give.
.Lmont160_ecdh_return:
    mont_find ZL, X3
    movw    XL, ZL
    call    mont160_compare
    ldi     ARG1, 0
    cp      ARG1, ANY_BITS
    adc     ARG1, ARG1
    close_workspace
    ret
end_routine mont160_ecdh_fast

.endif
