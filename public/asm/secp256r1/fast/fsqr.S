; void secp256r1_fsqr_fast(uint8_t r[32], const uint8_t a[32]);
;
; r = a^2 mod p, below p.
; Aliasing: r may be a.
; Timing:   constant.
;
; The whole square goes to the stack, and is folded from there by Solinas's method.

.include "int256/fast/sqr-kernel.S"
.include "secp256r1/fold-kernel.S"

.ifndef SECP256R1_FAST_FSQR_S
.set SECP256R1_FAST_FSQR_S, 1

routine secp256r1_fsqr_fast
    secp256r1_plain_product int256_square_kernel, 1
    ret
end_routine secp256r1_fsqr_fast

.endif
