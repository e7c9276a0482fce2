; void secp160r1_fhalf_paper(uint8_t r[20], const uint8_t a[20]);
;
; r = a / 2 mod p, for a below p.
; Aliasing: r may be a.
; Timing:   variable. It shows whether a is odd.
;
; An even a is just shifted right. For an odd a, the half is (a + p) / 2, which is the shifted a
; plus (p + 1) / 2. Shifting first puts the deciding bit in the carry flag for nothing.
;
;     (p + 1) / 2 = 7FFFFFFF FFFFFFFF FFFFFFFF FFFFFFFF C0000000

.include "lib/abi.inc"
.include "lib/chains.inc"
.include "secp160r1/field.inc"

.ifndef SECP160R1_FHALF_PAPER_S
.set SECP160R1_FHALF_PAPER_S, 1

secp160r1_value_registers

routine secp160r1_fhalf_paper
    push_saved VALUE
    movw    XL, ARG2
    secp160r1_load_value
    shift_right VALUE, SECP160R1_BYTES
    brcc    .Lfhalf_paper_store

    ldi     CONSTANT, 0xC0              ; the three low bytes of (p + 1) / 2 are zero
    add     VALUE+3, CONSTANT
    ldi     CONSTANT, 0xFF
    continue_chain adc, VALUE+4, SECP160R1_BYTES-5, CONSTANT
    ldi     CONSTANT, 0x7F
    adc     VALUE+19, CONSTANT          ; (a + p) / 2 < p, so there is nothing to reduce

.Lfhalf_paper_store:
    secp160r1_store_value ARG1
    pop_saved VALUE
    ret
end_routine secp160r1_fhalf_paper

.endif
