; void secp256r1_fadd_fast(uint8_t r[32], const uint8_t a[32], const uint8_t b[32]);
;
; r = a + b mod p, for a and b below p.
; Aliasing: r may be a or b, and a may be b.
; Timing:   constant.
;
; The sum is compared with p, and a mask decides the subtraction of p.

.include "secp256r1/linear.inc"

.ifndef SECP256R1_FAST_FADD_S
.set SECP256R1_FAST_FADD_S, 1

routine secp256r1_fadd_fast
    push_saved
    push_pairs YL
    movw    YL, ARG2
    movw    ZL, ARG3
    secp256r1_first_pass add, adc
    clr     TIMES
    rol     TIMES                       ; the sum's top bit. Leaves no carry
    ldi     TERM, 0xFF
    .set    .Lplace, 0
    .rept   STORED_BYTES
    ldd     BYTE, Z+.Lplace
    cpc     BYTE, TERM
    .set    .Lplace, .Lplace + 1
    .endr
    cpc     KEPT, TERM
    continue_chain cpc, KEPT+1, 12
    ldi     BYTE, 1
    cpc     TOP_WORD-4, BYTE
    continue_chain cpc, TOP_WORD-3, 3
    continue_chain cpc, TOP_WORD, 4, TERM
    cpc     TIMES, ZERO
    sbc     MASK, MASK                  ; FF if the sum is below p
    com     MASK
    mov     TIMES, MASK
    andi    TIMES, 1
    secp256r1_second_pass add, adc
    pop_pairs YL
    pop_saved
    ret
end_routine secp256r1_fadd_fast

.endif
