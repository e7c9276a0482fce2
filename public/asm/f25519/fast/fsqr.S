; void f25519_fsqr_fast(uint8_t r[32], const uint8_t a[32]);
;
; r = a^2 mod p, below p.
; Aliasing: r may be a.
; Timing:   constant.
;
; It is the kernel of sqr-kernel.S with another ending. That adds 19 too many, which brings a value
; of p or more to 2^255, and a mask takes the 19 back from any other.

.include "f25519/square.inc"

.ifndef F25519_FAST_FSQR_S
.set F25519_FAST_FSQR_S, 1

routine f25519_fsqr_fast
    push_saved
    push_pairs YL
    movw    YL, ARG2
    f25519_square below_p=1
    clr     ZERO
    pop_pairs YL
    pop_saved
    ret
end_routine f25519_fsqr_fast

.endif
