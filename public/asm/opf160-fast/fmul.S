; void opf160_fmul_fast(uint8_t r[20], const uint8_t a[20], const uint8_t b[20]);
;
; r = a * b / 2^160 mod p, for p = 65356 * 2^144 + 1.
; a and b are any values below 2^160; r is below 2^160, but may not be below p.
; Aliasing: r may be a or b, and a may be b; r is written last.
; Timing:   constant. There is no branch.
;
; Two levels of Karatsuba make 225 byte products, and the reduction 20 more: see reduce.inc.

.include "lib/abi.inc"
.include "opf160-fast/reduce.inc"

.ifndef OPF160_FMUL_FAST_S
.set OPF160_FMUL_FAST_S, 1

routine opf160_fmul_fast
    push_saved
    push_pairs YL
    movw    YL, ARG2
    movw    ZL, ARG3
    opf_fast_multiply 65356
    pop_pairs YL
    pop_saved
    ret
end_routine opf160_fmul_fast

.endif
