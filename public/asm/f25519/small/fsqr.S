; void f25519_fsqr_small(uint8_t r[32], const uint8_t a[32]);
;
; r = a^2 mod p, below p.
; Aliasing: r may be a.
; Timing:   constant.
;
; The whole square goes to the stack, and is folded from there.

.include "f25519/normalise.S"
.include "f25519/small/sqr-kernel.S"

.ifndef F25519_SMALL_FSQR_S
.set F25519_SMALL_FSQR_S, 1

routine f25519_fsqr_small
    f25519_wrap_normalised f25519_sqr_kernel_small
    ret
end_routine f25519_fsqr_small

.endif
