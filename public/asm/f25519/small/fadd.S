; void f25519_fadd_small(uint8_t r[32], const uint8_t a[32], const uint8_t b[32]);
;
; r = a + b mod p, for a and b below p.
; Aliasing: r may be a or b, and a may be b.
; Timing:   constant.
;
; Three loops: the sum, a comparison with p, and a subtraction of p or 0, which a mask decides.

.include "int256/small/linear.inc"
.include "f25519/prime.S"

.ifndef F25519_SMALL_FADD_S
.set F25519_SMALL_FADD_S, 1

routine f25519_fadd_small
    int256_modular_sum f25519_prime
    ret
end_routine f25519_fadd_small

.endif
