; void f25519_fadd_fast(uint8_t r[32], const uint8_t a[32], const uint8_t b[32]);
;
; r = a + b mod p, for a and b below p.
; Aliasing: r may be a or b, and a may be b.
; Timing:   constant.
;
; The sum is below 2p, and a mask decides the subtraction of p.

.include "f25519/add-kernel.S"
.include "f25519/normalise.S"

.ifndef F25519_FAST_FADD_S
.set F25519_FAST_FADD_S, 1

routine f25519_fadd_fast
    f25519_wrap_normalised f25519_add_kernel
    ret
end_routine f25519_fadd_fast

.endif
