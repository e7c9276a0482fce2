; void secp160r1_fadd_fast(uint8_t r[20], const uint8_t a[20], const uint8_t b[20]);
;
; r = a + b mod p, for a and b below p.
; Aliasing: r may be a or b.
; Timing:   constant.
;
; p is always subtracted, and a mask adds it back if the sum was too small for that.

.include "secp160r1/fast/linear.inc"

.ifndef SECP160R1_FADD_FAST_S
.set SECP160R1_FADD_FAST_S, 1

secp160r1_value_registers
.set TOP_BYTE, XH

routine secp160r1_fadd_fast
    push_saved VALUE
    movw    XL, ARG2
    movw    ZL, ARG3
    secp160r1_load_value
    chain_memory add, adc, VALUE, SECP160R1_BYTES, Z        ; a + b < 2p
    sbc     TOP_BYTE, TOP_BYTE          ; not zero if bit 160 is set
    secp160r1_chain_p sub, sbc
    sbc     TOP_BYTE, ZERO              ; borrows if a + b < p
    secp160r1_fold_flag sbc             ; in twenty bytes, to add p is to subtract 2^31 + 1
    secp160r1_store_value ARG1
    pop_saved VALUE
    ret
end_routine secp160r1_fadd_fast

.endif
