; void secp160r1_reduce_paper(uint8_t r[20], const uint8_t t[40]);
;
; r = t mod p, for any t.
; Aliasing: r may be t, which is read in full before r is written. Otherwise t is left unchanged.
; Timing:   variable. It shows whether the last subtraction of p is needed. For a random t that
;           almost never happens, so random tests see neither the leak nor that code.
;
; 2^160 = 2^31 + 1 mod p, so whatever stands above bit 160 can be folded down:
;
;     low + high * 2^160 = low + high + high * 2^31 mod p
;
; No multiplication is needed. To shift left by 31 bits, move up four bytes and shift right by one
; bit. Two folds and one subtraction reduce any t.

.include "lib/abi.inc"
.include "lib/chains.inc"
.include "secp160r1/field.inc"

.ifndef SECP160R1_REDUCE_PAPER_S
.set SECP160R1_REDUCE_PAPER_S, 1

.set VALUE, FIRST_SAVED                 ; bytes 0 to 19 of the running sum
.set EXCESS, VALUE + SECP160R1_BYTES    ; bytes 20 to 23, directly above
.set RESULT, XL
.set OVERFLOW, ZL                       ; Z is free once t has been read
.set CONSTANT, ZH

; (EXCESS, VALUE) = low + high + high * 2^31, where low and high are the halves of t, at Z.
; Each is below 2^160, so the sum is below (2^31 + 2) * 2^160 and fits in 24 bytes.
.macro secp160r1_first_fold
    clear_bytes VALUE, 4
    load_bytes VALUE+4, SECP160R1_BYTES, Z, SECP160R1_BYTES             ; high * 2^32
    shift_right VALUE+3, SECP160R1_BYTES+1                              ; high * 2^31
    chain_memory add, adc, VALUE, SECP160R1_BYTES, Z, SECP160R1_BYTES   ; + high
    continue_chain adc, EXCESS, 4
    chain_memory add, adc, VALUE, SECP160R1_BYTES, Z                    ; + low
    continue_chain adc, EXCESS, 4
.endm

; (carry flag, VALUE) = VALUE + EXCESS + EXCESS * 2^31.
; EXCESS is at most 2^31 + 1, so the sum is below 2^160 + 2^63, and so below 2p. At most one of the
; two additions carries into bit 160.
.macro secp160r1_second_fold
    clr     OVERFLOW
    chain   add, adc, VALUE, EXCESS, 4                                  ; + EXCESS
    continue_chain adc, VALUE+4, SECP160R1_BYTES-4
    adc     OVERFLOW, ZERO

    clr     TEMP
    shift_right EXCESS, 4
    ror     TEMP                        ; (EXCESS, TEMP) = bytes 7 to 3 of the old EXCESS * 2^31
    add     VALUE+3, TEMP                                               ; + EXCESS * 2^31
    chain   adc, adc, VALUE+4, EXCESS, 4
    continue_chain adc, VALUE+8, SECP160R1_BYTES-8
    adc     OVERFLOW, ZERO
    lsr     OVERFLOW                    ; bit 160 goes to the carry flag
.endm

routine secp160r1_reduce_paper
    push_saved
    movw    RESULT, ARG1
    movw    ZL, ARG2
    secp160r1_first_fold                ; below 2^192
    secp160r1_second_fold               ; below 2p
    secp160r1_subtract_p_if_needed      ; below p
    secp160r1_store_value RESULT
    pop_saved
    ret
end_routine secp160r1_reduce_paper

.endif
