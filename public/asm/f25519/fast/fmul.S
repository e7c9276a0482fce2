; void f25519_fmul_fast(uint8_t r[32], const uint8_t a[32], const uint8_t b[32]);
;
; r = a * b mod p, below p.
; Aliasing: r may be a or b, and a may be b.
; Timing:   constant.
;
; It is the kernel of mul-kernel.S with another ending. That adds 19 too many, which brings a value
; of p or more to 2^255, and a mask takes the 19 back from any other.

.include "f25519/product.inc"

.ifndef F25519_FAST_FMUL_S
.set F25519_FAST_FMUL_S, 1

routine f25519_fmul_fast
    push_saved
    push_pairs YL
    movw    YL, ARG2
    movw    ZL, ARG3
    f25519_product below_p=1
    clr     ZERO
    pop_pairs YL
    pop_saved
    ret
end_routine f25519_fmul_fast

.endif
