; void secp160r1_fsub_paper(uint8_t r[20], const uint8_t a[20], const uint8_t b[20]);
;
; r = a - b mod p, for a and b below p. Whenever a >= b, even above p, r is the plain difference.
; Aliasing: r may be a or b.
; Timing:   variable. It shows whether a < b.
;
; One borrow chain subtracts, and p is added back if the difference is negative.

.include "lib/abi.inc"
.include "lib/chains.inc"
.include "secp160r1/field.inc"

.ifndef SECP160R1_FSUB_PAPER_S
.set SECP160R1_FSUB_PAPER_S, 1

secp160r1_value_registers

routine secp160r1_fsub_paper
    push_saved VALUE
    movw    XL, ARG2
    movw    ZL, ARG3
    secp160r1_load_value
    chain_memory sub, sbc, VALUE, SECP160R1_BYTES, Z        ; -p < a - b < p
    brcc    .Lfsub_paper_store
    secp160r1_chain_p add, adc          ; the carry out of this cancels the borrow
.Lfsub_paper_store:
    secp160r1_store_value ARG1
    pop_saved VALUE
    ret
end_routine secp160r1_fsub_paper

.endif
