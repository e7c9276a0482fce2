; uint8_t ed25519_verify(const uint8_t sig[64], const uint8_t p[32], const uint8_t message[],
;                        uint16_t length);
;
; Returns 1 if sig, which is R and then S, is a signature of the message M under the public key A in
; p, or else 0. sig and p may hold any bytes at all.
; Aliasing: nothing is written, so any.
; Timing:   variable. Every input is public.
;
; As in section 5.1.7 of RFC 8032, A and R must decode, S must be below L, and with k = H(R, A, M),
;
;     8 (S B - R - k A) = 0.
;
; Beyond the RFC, an A of small order is refused, as anyone can sign for it.
;
; k A would take 252 doublings. Instead k is written as u/t, with u and t of half that length, and
; the equation is multiplied by t: (t S) B - t R - u A. The three terms share 127 doublings. This is
; the method of Antipa and others ("Accelerated verification of ECDSA signatures"). As the factor 8
; leaves a point whose order divides the prime L, the factor t changes no answer.

.include "lib/sliding-digits.S"
.include "ed25519/comb.inc"
.include "ed25519/decode.inc"
.include "ed25519/hashing.S"
.include "ed25519/multiples.inc"
.include "ed25519/short-scalars.S"

.ifndef ED25519_VERIFY_INC
.set ED25519_VERIFY_INC, 1

; Sets the Z flag if 8 times the point is 0, and changes the point. Only 0 and the point of order 2
; have x = 0, so two doublings are enough.
.macro ed25519_test_small_order
    in_variant call, ed25519_double
    in_variant call, ed25519_double
    f25519_test POINT_X
.endm

; Leaves u and t in SHORT_SCALARS, and the comb's bits for t S in BITS.
.macro ed25519_verify_scalars
    ed25519_begin_hash
    ed25519_absorb FIRST_AT
    ed25519_absorb SECOND_AT
    call    ed25519_hash_message
    find_place YL, DIGEST_LOW
    call    ed25519_short_scalars
    find_place XL, SHORT_SCALARS
    find_place ZL, BITS
    ldi     INT256_LEFT, F25519_BYTES / 2
.Lkeep\@:
    ld      TEMP, Y+
    st      X+, TEMP
    ldd     TEMP, Y+F25519_BYTES-1
    st      Z+, TEMP
    dec     INT256_LEFT
    brne    .Lkeep\@
    lsl     TEMP
    sbc     INT256_MASK, INT256_MASK    ; the sign of t
    sbiw    ZL, F25519_BYTES/2
    ldi     INT256_LEFT, F25519_BYTES / 2
.Lextend\@:
    std     Z+F25519_BYTES/2, INT256_MASK
    ld      TEMP, Z+
    st      X+, TEMP
    dec     INT256_LEFT
    brne    .Lextend\@

    find_place XL, BITS
    int256_constant ed25519_order
    call    int256_add_modulus          ; if t is negative
    int256_take DIGEST_LOW, FIRST_AT, F25519_BYTES
    ed25519_scalar_product BITS, BITS, DIGEST_LOW
    ed25519_times_r BITS, BITS
    ed25519_comb_bits
.endm

; Subtracts the multiple of the point WHICH that its scalar's digit at POSITION asks for, if any.
.macro ed25519_subtract_digit
    recall  DIGIT_POSITION, POSITION
    clr     DIGIT_POSITION+1
    ldi     DIGIT_WIDTH, ED25519_WINDOW
    ldd     ARG1, Y+WHICH
    find_item ZL, SHORT_SCALARS, F25519_BYTES/2, ARG1
    find_item YL, WINDOWS, 2, ARG1
    call    digits_sliding
    brcc    .Lno_digit\@
    com     DIGIT_NEGATE
    in_variant call, ed25519_fetch_multiple
    in_variant call, ed25519_add
.Lno_digit\@:
.endm

.macro ed25519_verify_code
    provide ed25519_fetch_comb, ed25519_decode, ed25519_keep_multiple, ed25519_fetch_multiple
    ed25519_hash_places calls=0
    ed25519_table_places calls=0
in_public_variant routine, ed25519_verify
    ed25519_open_workspace NEXT_PLACE, arguments=4
    movw    XL, ARG1
    adiw    XL, F25519_BYTES
    int256_require_below ed25519_order, .Linvalid\@

    ldi     ARG1, 1                     ; R comes first, as point 1; A is point 0
    std     Y+WHICH, ARG1
    load_bytes 0+ZL, 2, Y, FIRST_AT
.Lpoint\@:
    in_variant call, ed25519_decode
    brcc    .Ldecoded\@
    rjmp    .Linvalid\@
.Ldecoded\@:
    ed25519_fill_multiples
    count_down ARG1, WHICH
    brcs    .Lkey\@
    load_bytes 0+ZL, 2, Y, SECOND_AT
    rjmp    .Lpoint\@
.Lkey\@:
    ed25519_test_small_order
    brne    .Lscalars\@
    rjmp    .Linvalid\@
.Lscalars\@:
    ed25519_verify_scalars

    int256_set_place POINT_X, 0         ; the neutral point
    int256_set_place POINT_Y, 1
    ed25519_complete_affine
    find_place YL
    clr     ZERO
    .irp    byte, 0, 1, 2, 3
    std     Y+WINDOWS+\byte, ZERO
    .endr
    ldi     ARG1, 127
    std     Y+POSITION, ARG1
    rjmp    .Ldigits\@

.Lposition\@:
    in_variant call, ed25519_double
.Ldigits\@:
    ldi     ARG1, 1
    find_place YL
    std     Y+WHICH, ARG1
.Ldigit\@:
    ed25519_subtract_digit
    count_down ARG1, WHICH
    brcc    .Ldigit\@
    ldd     ARG1, Y+POSITION
    cpi     ARG1, SHAPE_COLUMNS
    brsh    .Lnext\@
    comb_column BLOCK, ed25519_comb_step
.Lnext\@:
    count_down ARG1, POSITION
    brcs    .Lsummed\@
    rjmp    .Lposition\@

.Lsummed\@:
    ed25519_test_small_order
    ldi     ARG1, 1
    breq    .Lreturn\@
.Linvalid\@:
    ldi     ARG1, 0
.Lreturn\@:
    close_workspace
    ret
in_public_variant end_routine, ed25519_verify
.endm

.endif
