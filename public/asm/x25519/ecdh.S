; uint8_t x25519_ecdh_fast(uint8_t s[32], const uint8_t d[32], const uint8_t p[32]);
;
; s = X25519(d, p), as in RFC 7748. Returns 0 if s is all zero, as for a point of small order, else
; 1.
; Aliasing: s may be d or p.
; Timing:   constant. A bit of d chooses an address, which takes no time on a chip without a cache.
;
; Montgomery's ladder keeps m P and (m + 1) P, and for each bit adds them and doubles one. A sum
; does not care which is which, so the two are never swapped. The double goes to point 2 and the sum
; to point 3; the next bit doubles point 2 again if it equals this one, and otherwise point 3.
;
; The RFC sets bit 254 of d, and clears bits 2 to 0. So the first step and the last three only
; double.

.include "f25519/places.inc"
.include "f25519/add-kernel.S"
.include "f25519/sub-kernel.S"
.include "f25519/mul-kernel.S"
.include "f25519/sqr-kernel.S"
.include "f25519/a24-kernel.S"
.include "f25519/inv-kernel.S"
.include "f25519/normalise.S"

.ifndef X25519_ECDH_S
.set X25519_ECDH_S, 1

.macro x25519_places calls:req
    begin_places FRAME, \calls
    places  1, BIT_NUMBER, LAST_BIT, CHOICE
    places  2, SECRET_POINTER
    places  F25519_BYTES, SCALAR, X1, X2, Z2, X3, Z3
    places  F25519_BYTES, SUM2, DIFFERENCE2, SUM3, DIFFERENCE3
.endm

; to = the square of a place of point 2, or of the same place of point 3 if CHOICE says so.
.macro x25519_square_chosen to:req, place:req
    recall  TEMP, CHOICE
    point_at \to, \place
    f25519_move_on YL, TEMP
    call    f25519_sqr_kernel
.endm

; Point 2 = twice the chosen point, from its sum x + z and its difference x - z.
subroutine x25519_double
    x25519_places calls=1
    x25519_square_chosen X2, SUM2                                       ; AA = (x + z)^2
    x25519_square_chosen Z2, DIFFERENCE2                                ; BB = (x - z)^2
    call_kernel f25519_sub_kernel, DIFFERENCE2, X2, Z2                  ; E = AA - BB
    call_kernel f25519_a24_kernel, SUM2, X2, DIFFERENCE2                ; F = AA + 121665 E
    call_kernel f25519_mul_kernel, X2, X2, Z2                           ; x2 = AA BB
    call_kernel f25519_mul_kernel, Z2, DIFFERENCE2, SUM2                ; z2 = E F
    ret
end_routine x25519_double

; Point 3 = the sum of both points, whose difference has the x X1. Changes X2.
subroutine x25519_add
    x25519_places calls=1
    call_kernel f25519_mul_kernel, X3, DIFFERENCE3, SUM2                ; DA = (x3 - z3) (x2 + z2)
    call_kernel f25519_mul_kernel, Z3, SUM3, DIFFERENCE2                ; CB = (x3 + z3) (x2 - z2)
    call_kernel f25519_add_kernel, X2, X3, Z3                           ; S = DA + CB
    call_kernel f25519_sub_kernel, Z3, X3, Z3                           ; T = DA - CB
    call_kernel f25519_sqr_kernel, X3, X2                               ; x3 = S^2
    call_kernel f25519_sqr_kernel, Z3, Z3                               ; TT = T^2
    call_kernel f25519_mul_kernel, Z3, Z3, X1                           ; z3 = TT x1
    ret
end_routine x25519_add

routine x25519_ecdh_fast
    x25519_places calls=0
    .set    BYTE, 18
    .set    BYTES_LEFT, 19
    .set    NUMBER, 24
    .set    BIT, 25
    open_workspace NEXT_PLACE
    store_bytes ARG1, 2, Y, SECRET_POINTER
    movw    XL, ARG2
    find_place ZL, SCALAR
    f25519_copy BYTES_LEFT
    ldd     BYTE, Y+SCALAR
    andi    BYTE, ~7
    std     Y+SCALAR, BYTE
    movw    XL, ARG3
    find_place ZL, X1
    f25519_copy BYTES_LEFT
    mov     BYTE, TEMP
    andi    BYTE, 0x7F                  ; the RFC ignores the top bit of p
    st      -Z, BYTE

    find_place XL, X1                   ; point 3 = P
    find_place ZL, X3
    f25519_copy BYTES_LEFT
    f25519_set_one BYTES_LEFT
    ldi     BYTE, 1
    std     Y+LAST_BIT, BYTE
    std     Y+CHOICE, ZERO
    ldi     NUMBER, 254
    std     Y+BIT_NUMBER, NUMBER
    call_kernel f25519_add_kernel, SUM2, X3, Z3
    call_kernel f25519_sub_kernel, DIFFERENCE2, X3, Z3
    call    x25519_double               ; point 2 = 2P

.Lx25519_step:
    call_kernel f25519_add_kernel, SUM2, X2, Z2
    call_kernel f25519_sub_kernel, DIFFERENCE2, X2, Z2
    call_kernel f25519_add_kernel, SUM3, X3, Z3
    call_kernel f25519_sub_kernel, DIFFERENCE3, X3, Z3
    count_down NUMBER, BIT_NUMBER
    mov     BYTE, NUMBER                ; BIT = that bit of the scalar. Only its number steers this
    lsr     BYTE
    lsr     BYTE
    lsr     BYTE
    movw    ZL, YL
    f25519_move_on ZL, BYTE
    ldd     BIT, Z+SCALAR
    sbrc    NUMBER, 2
    swap    BIT
    sbrc    NUMBER, 1
    lsr     BIT
    sbrc    NUMBER, 1
    lsr     BIT
    sbrc    NUMBER, 0
    lsr     BIT
    ldd     BYTE, Y+LAST_BIT
    std     Y+LAST_BIT, BIT
    eor     BYTE, BIT
    lsr     BYTE
    sbc     BYTE, BYTE
    andi    BYTE, SUM3 - SUM2
    std     Y+CHOICE, BYTE
    cpi     NUMBER, 3
    brlo    .Lx25519_double
    call    x25519_add
.Lx25519_double:
    call    x25519_double
    recall  NUMBER, BIT_NUMBER
    tst     NUMBER
    breq    .Lx25519_affine
    rjmp    .Lx25519_step

.Lx25519_affine:
    f25519_deliver_quotient SECRET_POINTER, X2, Z2
    neg     ARG1
    ldi     ARG1, 0
    rol     ARG1
    close_workspace y_is_sp=1
    ret
end_routine x25519_ecdh_fast

.endif
