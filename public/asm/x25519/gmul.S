; void x25519_gmul_fast(uint8_t q[32], const uint8_t d[32]);
;
; q = X25519(d, 9), the public key of d, as in RFC 7748.
; Aliasing: q may be d.
; Timing:   constant. Which table entries are read depends on d.
;
; Curve25519 is the Edwards curve of Ed25519 in other coordinates, with u = (1 + y)/(1 - y), and the
; point with u = 9 is its base point B. There a comb can do nearly all the doublings in advance.
;
; The comb needs an odd scalar, and the clamped d is even. So it gets k = d + n, where n is the
; order of B. Its bits are (k - 1)/2 + 2^255: half of d, plus a constant.

.include "ed25519/comb.S"
.include "f25519/inv-kernel.S"

.ifndef X25519_GMUL_S
.set X25519_GMUL_S, 1

ed25519_places calls=0
.set BYTE, 18
.set TERM, 19

; Goes on with a chain that adds a constant to the bytes at Z, for the four bytes of each word.
.macro x25519_add_words words:vararg
    .irp    word, \words
    .irp    shift, 0, 8, 16, 24
    ld      BYTE, Z
    ldi     TERM, (\word >> \shift) & 0xFF
    adc     BYTE, TERM
    st      Z+, BYTE
    .endr
    .endr
.endm

routine x25519_gmul_fast
    open_workspace NEXT_PLACE
    store_bytes ARG1, 2, Y, RESULT_POINTER
    movw    XL, ARG2
    adiw    XL, F25519_BYTES
    find_place ZL, PATTERNS+F25519_BYTES
    ld      BYTE, -X
    andi    BYTE, 0x7F                  ; the RFC clears bit 255, and sets bit 254
    ori     BYTE, 0x40
    lsr     BYTE
    ldi     TERM, F25519_BYTES - 1
.Lx25519_halve:
    st      -Z, BYTE
    ld      BYTE, -X
    ror     BYTE
    dec     TERM
    brne    .Lx25519_halve
    andi    BYTE, ~3                    ; it also clears bits 2 to 0
    st      -Z, BYTE
    clc
    x25519_add_words 0x2E7AE9F6, 0x2C09318D, 0x517BCE6B, 0x0A6F7CEF, 0, 0, 0, 0x88000000

    ed25519_comb
    call_kernel f25519_add_kernel, FACTOR_E, POINT_Z, POINT_Y
    call_kernel f25519_sub_kernel, FACTOR_F, POINT_Z, POINT_Y
    f25519_deliver_quotient RESULT_POINTER, FACTOR_E, FACTOR_F
    close_workspace y_is_sp=1
    ret
end_routine x25519_gmul_fast

.endif
