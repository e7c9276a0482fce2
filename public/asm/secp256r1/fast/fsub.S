; void secp256r1_fsub_fast(uint8_t r[32], const uint8_t a[32], const uint8_t b[32]);
;
; r = a - b mod p, for a and b below p.
; Aliasing: r may be a or b, and a may be b.
; Timing:   constant.
;
; The borrow becomes a mask, which adds either p or 0.

.include "secp256r1/linear.inc"

.ifndef SECP256R1_FAST_FSUB_S
.set SECP256R1_FAST_FSUB_S, 1

routine secp256r1_fsub_fast
    push_saved
    push_pairs YL
    movw    YL, ARG2
    movw    ZL, ARG3
    secp256r1_first_pass sub, sbc
    secp256r1_once_if_carried
    secp256r1_second_pass sub, sbc
    pop_pairs YL
    pop_saved
    ret
end_routine secp256r1_fsub_fast

.endif
