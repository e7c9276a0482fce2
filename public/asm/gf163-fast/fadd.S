; void sect163k1_fadd_fast(uint8_t r[21], const uint8_t a[21], const uint8_t b[21]);
;
; r = a + b.
; Aliasing: r may be a or b.
; Timing:   constant.
;
; This is gf163_add_kernel, with registers saved.

.include "gf163-fast/add-kernel.S"

.ifndef SECT163K1_FADD_FAST_S
.set SECT163K1_FADD_FAST_S, 1

routine sect163k1_fadd_fast
    push_pairs YL
    movw    YL, ARG2
    movw    ZL, ARG3
    call    gf163_add_kernel
    pop_pairs YL
    ret
end_routine sect163k1_fadd_fast

.endif
