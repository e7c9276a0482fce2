; void int160_mul_hybrid10_uv(uint8_t r[40], const uint8_t a[20], const uint8_t b[20]);
;
; r = a * b.
; Aliasing: a may be b; r must overlap neither.
; Timing:   constant. There is no branch.
;
; Hybrid multiplication with column width 10, after Uhsadel, "Comparison of Low-Power Public Key
; Cryptography on MICAz 8-Bit Micro Controller", section 5.2.1. int160/hybrid10.inc has the order of
; the blocks; int160/uv.inc has the carry handling.
;
; This is the textbook's inner loop, fitted to the AVR. No carry bit is ever parked: each goes at
; once into the product's own high byte, and that whole byte is handed on to the next product.

.include "lib/abi.inc"
.include "int160/hybrid10.inc"
.include "int160/uv.inc"

.ifndef INT160_MUL_HYBRID10_UV_S
.set INT160_MUL_HYBRID10_UV_S, 1

routine int160_mul_hybrid10_uv
    hybrid10_multiply uv_product
end_routine int160_mul_hybrid10_uv

.endif
