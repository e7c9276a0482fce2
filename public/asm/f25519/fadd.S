; void f25519_fadd_fast(uint8_t r[32], const uint8_t a[32], const uint8_t b[32]);
;
; r = a + b mod p, for a and b below p.
; Aliasing: r may be a or b, and a may be b.
; Timing:   constant.
;
; The sum is below 2p, and a mask decides the subtraction of p.

.include "f25519/add-kernel.S"
.include "f25519/normalise.S"

.ifndef F25519_FADD_S
.set F25519_FADD_S, 1

routine f25519_fadd_fast
    push_saved
    push_pairs YL, ARG1
    movw    YL, ARG2
    movw    ZL, ARG3
    call    f25519_add_kernel
    pop_pairs ZL
    call    f25519_normalise
    pop_pairs YL
    pop_saved
    ret
end_routine f25519_fadd_fast

.endif
