; void secp256r1_pmul(uint8_t q[64], const uint8_t k[32], const uint8_t p[64]);
;
; q = k * p, for k from 0 to n - 1. Both points are affine, with all zeros for infinity. p must be
; on the curve or be infinity; that is not checked.
; Aliasing: q may overlap either input, as it is written last.
; Timing:   constant in k and p. Which table entry is read depends on k.
;
; Fixed windows with signed digits, over a table of odd multiples: see windows.inc.

.include "secp256r1/windows.inc"

.ifndef SECP256R1_PMUL_INC
.set SECP256R1_PMUL_INC, 1

.macro secp256r1_pmul_code
    provide secp256r1_enter
    secp256r1_provide_windows
    secp256r1_places calls=0
in_public_variant routine, secp256r1_pmul
    secp256r1_open_workspace ABOVE_MULTIPLES, arguments=2
    movw    ZL, ARG3
    in_variant call, secp256r1_enter
    secp256r1_walk_windows SECOND_AT
    secp256r1_give_point
    close_workspace y_is_sp=1
    ret
in_public_variant end_routine, secp256r1_pmul
.endm

.endif
