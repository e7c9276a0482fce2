; uint8_t x25519_ecdh(uint8_t s[32], const uint8_t d[32], const uint8_t p[32]);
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

.include "lib/digits.S"
.include "f25519/a24-kernel.S"
.include "f25519/inversion.inc"
.include "f25519/places.inc"

.ifndef X25519_ECDH_INC
.set X25519_ECDH_INC, 1

.macro x25519_places calls:req
    begin_places FRAME, \calls
    places  1, BIT_NUMBER, LAST_BIT, CHOICE
    places  2, SECRET_AT
    places  F25519_BYTES, SCALAR, X1, X2, Z2, X3, Z3
    places  F25519_BYTES, SUM2, DIFFERENCE2, SUM3, DIFFERENCE3
.endm

; to = the square of a place of point 2, or of the same place of point 3 if CHOICE says so.
.macro x25519_square_chosen to:req, place:req
    recall  TEMP, CHOICE
    point_at \to, \place
    move_pointer YL, TEMP
    in_variant call, f25519_sqr_kernel
.endm

; Point 2 = twice the chosen point, from its sum x + z and its difference x - z.
.macro x25519_double_code
    x25519_places calls=1
in_variant subroutine, x25519_double
    x25519_square_chosen X2, SUM2                           ; AA = (x + z)^2
    x25519_square_chosen Z2, DIFFERENCE2                    ; BB = (x - z)^2
    f25519_sub DIFFERENCE2, X2, Z2                          ; E = AA - BB
    call_kernel f25519_a24_kernel, SUM2, X2, DIFFERENCE2    ; F = AA + 121665 E
    f25519_mul X2, X2, Z2                                   ; x2 = AA BB
    f25519_mul Z2, DIFFERENCE2, SUM2                        ; z2 = E F
    ret
in_variant end_routine, x25519_double
.endm

; Point 3 = the sum of both points, whose difference has the x X1.
.macro x25519_add_code
    x25519_places calls=1
in_variant subroutine, x25519_add
    f25519_mul X3, DIFFERENCE3, SUM2                        ; DA = (x3 - z3) (x2 + z2)
    f25519_mul Z3, SUM3, DIFFERENCE2                        ; CB = (x3 + z3) (x2 - z2)
    f25519_butterfly X3, Z3, X3, Z3                         ; S = DA + CB, and T = DA - CB
    f25519_sqr X3, X3                                       ; x3 = S^2
    f25519_sqr Z3, Z3                                       ; TT = T^2
    f25519_mul Z3, Z3, X1                                   ; z3 = TT x1
    ret
in_variant end_routine, x25519_add
.endm

.macro x25519_ecdh_code
    provide x25519_double, x25519_add, f25519_inv_kernel
    x25519_places calls=0
    .set    BIT, 18
    .set    CHANGED, 19
in_public_variant routine, x25519_ecdh
    open_workspace NEXT_PLACE
    store_bytes ARG1, 2, Y, SECRET_AT
    movw    ZL, ARG3
    find_place XL, X1
    call    int256_copy
    f25519_drop_top_bit                 ; as the RFC says
    movw    ZL, ARG2
    find_place XL, SCALAR
    call    int256_copy
    f25519_clamp SCALAR

    int256_copy_place X3, X1            ; point 3 = P
    int256_set_place Z3, 1
    ldi     BIT, 0xFF
    std     Y+LAST_BIT, BIT
    std     Y+CHOICE, ZERO
    ldi     DIGIT_POSITION, 254
    std     Y+BIT_NUMBER, DIGIT_POSITION
    f25519_butterfly SUM2, DIFFERENCE2, X3, Z3
    in_variant call, x25519_double      ; and 2P is point 2

.Lstep\@:
    f25519_butterfly SUM2, DIFFERENCE2, X2, Z2
    f25519_butterfly SUM3, DIFFERENCE3, X3, Z3
    count_down DIGIT_POSITION, BIT_NUMBER
    clr     DIGIT_POSITION+1
    find_place ZL, SCALAR
    call    digits_bit
    sbc     BIT, BIT
    ldd     CHANGED, Y+LAST_BIT
    std     Y+LAST_BIT, BIT
    eor     CHANGED, BIT
    andi    CHANGED, SUM3 - SUM2
    std     Y+CHOICE, CHANGED
    cpi     DIGIT_POSITION, 3
    brlo    .Ldouble\@
    in_variant call, x25519_add
.Ldouble\@:
    in_variant call, x25519_double
    recall  DIGIT_POSITION, BIT_NUMBER
    tst     DIGIT_POSITION
    brne    .Lstep\@

    f25519_invert Z2
    f25519_mul X2, X2, Z2
    f25519_test X2
    ldi     ARG1, 0
    neg     INT256_BYTE                 ; borrows unless every bit is 0
    rol     ARG1
    int256_give SECRET_AT, 0, X2
    close_workspace y_is_sp=1
    ret
in_public_variant end_routine, x25519_ecdh
.endm

.endif
