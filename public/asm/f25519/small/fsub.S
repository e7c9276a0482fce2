; void f25519_fsub_small(uint8_t r[32], const uint8_t a[32], const uint8_t b[32]);
;
; r = a - b mod p, for a and b below p.
; Aliasing: r may be a or b, and a may be b.
; Timing:   constant.
;
; Two loops. The borrow of the first becomes a mask, with which the second adds either p or 0.

.include "int256/small/linear.inc"
.include "f25519/prime.S"

.ifndef F25519_SMALL_FSUB_S
.set F25519_SMALL_FSUB_S, 1

routine f25519_fsub_small
    int256_modular_difference f25519_prime
    ret
end_routine f25519_fsub_small

.endif
