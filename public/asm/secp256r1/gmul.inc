; void secp256r1_gmul(uint8_t q[64], const uint8_t k[32]);
;
; q = k * G, for k from 0 to n - 1. q is affine, with all zeros for infinity.
; Aliasing: k is read before q is written.
; Timing:   constant in k. Which table entries are read depends on k.
;
; G never changes, so nearly all the doublings are done in advance: see comb.inc.

.include "secp256r1/comb.inc"

.ifndef SECP256R1_GMUL_INC
.set SECP256R1_GMUL_INC, 1

.macro secp256r1_gmul_code
    secp256r1_provide_comb
    secp256r1_places calls=0
in_public_variant routine, secp256r1_gmul
    secp256r1_open_workspace NEXT_PLACE, arguments=2
    secp256r1_comb SECOND_AT
    secp256r1_give_point
    close_workspace y_is_sp=1
    ret
in_public_variant end_routine, secp256r1_gmul
.endm

.endif
