; void secp256r1_fmul_small(uint8_t r[32], const uint8_t a[32], const uint8_t b[32]);
;
; r = a * b mod p, below p.
; Aliasing: r may be a or b, and a may be b.
; Timing:   constant.
;
; The whole product goes to the stack, and is folded from there by Solinas's method.

.include "int256/small/mul-kernel.S"
.include "secp256r1/fold-kernel.S"

.ifndef SECP256R1_SMALL_FMUL_S
.set SECP256R1_SMALL_FMUL_S, 1

routine secp256r1_fmul_small
    secp256r1_plain_product int256_product_kernel_small, 2
    ret
end_routine secp256r1_fmul_small

.endif
