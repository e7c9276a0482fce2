; void f25519_fsub_fast(uint8_t r[32], const uint8_t a[32], const uint8_t b[32]);
;
; r = a - b mod p, for a and b below p.
; Aliasing: r may be a or b, and a may be b.
; Timing:   constant.
;
; The borrow becomes a mask, which adds either p or 0.

.include "f25519/field.inc"

.ifndef F25519_FAST_FSUB_S
.set F25519_FAST_FSUB_S, 1

routine f25519_fsub_fast
    push_saved
    push_pairs YL
    movw    YL, ARG2
    movw    ZL, ARG3
    f25519_subtract 19, top_mask=0x7F
    pop_pairs YL
    pop_saved
    ret
end_routine f25519_fsub_fast

.endif
