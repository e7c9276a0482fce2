; What the fast additions and subtractions share.
;
; The kernels are called only from assembly. The result's address is in ARG1 and the operands' are
; in Y and Z, and every register may be changed. Their values are "lazy": anything below 2^160
; stands for itself mod p. So nothing is compared with p. What overflows 2^160 is just folded back
; in at the bottom, as 2^160 = 2^31 + 1 mod p.

.include "lib/abi.inc"
.include "lib/chains.inc"
.include "secp160r1/field.inc"

.ifndef SECP160R1_LINEAR_INC
.set SECP160R1_LINEAR_INC, 1

; A fold can overflow in its turn, but only by so little that the next one ends within five bytes.
.set SECP160R1_REFOLD_BYTES, 5

.macro secp160r1_linear_registers
    .set    VALUE, 2
    .set    CONSTANT, 23
.endm

; Adds (with adc) or subtracts (with sbc) 2^31 + 1 if the carry flag is set, in the lowest `count`
; bytes of VALUE. The flag itself is the 1. ZERO must be 0.
.macro secp160r1_fold_flag instruction:req, count=SECP160R1_BYTES
    sbc     CONSTANT, CONSTANT          ; all ones or all zeros; the flag stays as it was
    andi    CONSTANT, 0x80
    continue_chain \instruction, VALUE, 3
    \instruction VALUE+3, CONSTANT
    continue_chain \instruction, VALUE+4, \count-4
.endm

; VALUE = VALUE - the element at Z, lazily.
.macro secp160r1_lazy_subtract
    chain_memory sub, sbc, VALUE, SECP160R1_BYTES, Z
    secp160r1_fold_flag sbc             ; if this borrows too, VALUE >= 2^160 - 2^31
    secp160r1_fold_flag sbc, SECP160R1_REFOLD_BYTES
.endm

.endif
