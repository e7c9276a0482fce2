; void secp160r1_fadd_paper(uint8_t r[20], const uint8_t a[20], const uint8_t b[20]);
;
; r = a + b mod p, for a and b below p.
; Aliasing: r may be a or b.
; Timing:   variable. It shows whether the sum reached p, and whether it reached 2^160.
;
; One carry chain adds, and p is taken off if the sum is too large.

.include "lib/abi.inc"
.include "lib/chains.inc"
.include "secp160r1/field.inc"

.ifndef SECP160R1_FADD_PAPER_S
.set SECP160R1_FADD_PAPER_S, 1

secp160r1_value_registers

routine secp160r1_fadd_paper
    push_saved VALUE
    movw    XL, ARG2
    movw    ZL, ARG3
    secp160r1_load_value
    chain_memory add, adc, VALUE, SECP160R1_BYTES, Z        ; a + b < 2p
    secp160r1_subtract_p_if_needed
    secp160r1_store_value ARG1
    pop_saved VALUE
    ret
end_routine secp160r1_fadd_paper

.endif
