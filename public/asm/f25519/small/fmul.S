; void f25519_fmul_small(uint8_t r[32], const uint8_t a[32], const uint8_t b[32]);
;
; r = a * b mod p, below p.
; Aliasing: r may be a or b, and a may be b.
; Timing:   constant.
;
; The whole product goes to the stack, and is folded from there.

.include "f25519/normalise.S"
.include "f25519/small/mul-kernel.S"

.ifndef F25519_SMALL_FMUL_S
.set F25519_SMALL_FMUL_S, 1

routine f25519_fmul_small
    f25519_wrap_normalised f25519_mul_kernel_small
    ret
end_routine f25519_fmul_small

.endif
