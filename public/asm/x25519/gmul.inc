; void x25519_gmul(uint8_t q[32], const uint8_t d[32]);
;
; q = X25519(d, 9), the public key of d, as in RFC 7748.
; Aliasing: q may be d.
; Timing:   constant. Which table entries are read depends on d.
;
; Curve25519 is the Edwards curve of Ed25519 in other coordinates, with u = (1 + y)/(1 - y), and the
; point with u = 9 is its base point B. There a comb can do nearly all the doublings in advance.

.include "ed25519/comb.inc"
.include "f25519/inversion.inc"

.ifndef X25519_GMUL_INC
.set X25519_GMUL_INC, 1

.macro x25519_gmul_code
    provide ed25519_fetch_comb, f25519_inv_kernel
    ed25519_places calls=0
in_public_variant routine, x25519_gmul
    ed25519_open_workspace NEXT_PLACE
    int256_take BITS, SECOND_AT
    f25519_clamp BITS
    ed25519_comb
    f25519_add FACTOR_E, POINT_Z, POINT_Y
    f25519_sub FACTOR_F, POINT_Z, POINT_Y
    f25519_invert FACTOR_F
    f25519_mul FACTOR_E, FACTOR_E, FACTOR_F
    f25519_normalise_at FACTOR_E
    int256_give FIRST_AT, 0, FACTOR_E
    close_workspace y_is_sp=1
    ret
in_public_variant end_routine, x25519_gmul
.endm

.endif
