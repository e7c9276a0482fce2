; void secp160r1_fmul_fast(uint8_t r[20], const uint8_t a[20], const uint8_t b[20]);
;
; r = a * b mod p, below p.
; Aliasing: r may be a or b, and a may be b; r is written last.
; Timing:   constant. There is no branch.
;
; Karatsuba's product is folded modulo p as it is put together, so its upper half is never stored.
; This is secp160r1_mul_kernel with registers saved, and with a last step that goes below p.

.include "lib/abi.inc"
.include "int160/karatsuba.inc"
.include "secp160r1/fast/fold.inc"

.ifndef SECP160R1_FMUL_FAST_S
.set SECP160R1_FMUL_FAST_S, 1

routine secp160r1_fmul_fast
    push_saved
    push_pairs YL
    movw    YL, ARG2
    movw    ZL, ARG3
    karatsuba_parts
    fold_product                        ; below 2^160 + 2^112
    fold_below_p
    fold_store
    pop_pairs YL
    pop_saved
    ret
end_routine secp160r1_fmul_fast

.endif
