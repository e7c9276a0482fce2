; void int160_mul_operand_scanning(uint8_t r[40], const uint8_t a[20], const uint8_t b[20]);
;
; r = a * b.
; Aliasing: a may be b; r must overlap neither.
; Timing:   constant. There is no branch.
;
; Operand scanning, the method taught at school, after Uhsadel, "Comparison of Low-Power Public Key
; Cryptography on MICAz 8-Bit Micro Controller", Algorithm 4.
;
; A row adds all of a, times one byte of b, to the sum. That finishes the lowest byte, and the other
; twenty stay in registers for the next row. They leave no room for a, so every product must load
; its byte of a again. int160/uv.inc has the carry handling.

.include "lib/abi.inc"
.include "int160/ring.inc"
.include "int160/uv.inc"

.ifndef INT160_MUL_OPERAND_SCANNING_S
.set INT160_MUL_OPERAND_SCANNING_S, 1

.set OPERAND_BYTES, 20

; With PRODUCT, and X, Y and Z pointing at r, a and b, these are all 32 registers.
ring_registers 2, OPERAND_BYTES+1
.set A_BYTE, TEMP                       ; mul may overwrite its own factor
.set B_BYTE, 23                         ; held for a row
.set ROW_CARRY, 24
.set MUL_ZERO, 25                       ; stands in for ZERO, which mul overwrites

; Adds a[A_INDEX] * B_BYTE to the sum, and moves A_INDEX on.
.macro operand_scanning_product place=middle
    ldd     A_BYTE, Y+A_INDEX
    ring_bytes A_INDEX+B_INDEX, SUM_LOW, SUM_HIGH
    uv_product A_BYTE, SUM_LOW, SUM_HIGH, \place
    .set    A_INDEX, A_INDEX + 1
.endm

; Adds a * b[B_INDEX] to the sum. That is at most (2^160 - 1) * 256, which the ring can hold.
.macro operand_scanning_row
    ld      B_BYTE, Z+
    ring_clear B_INDEX+OPERAND_BYTES, 1
    .set    A_INDEX, 0
    operand_scanning_product first
    .rept   OPERAND_BYTES - 2
    operand_scanning_product
    .endr
    operand_scanning_product last
    ring_store B_INDEX, 1
.endm

routine int160_mul_operand_scanning
    push_saved
    push_pairs YL
    movw    XL, ARG1
    movw    YL, ARG2
    movw    ZL, ARG3
    clr     MUL_ZERO
    ring_clear 0, OPERAND_BYTES

    .set    B_INDEX, 0
    .rept   OPERAND_BYTES
    operand_scanning_row
    .set    B_INDEX, B_INDEX + 1
    .endr
    ring_store OPERAND_BYTES, OPERAND_BYTES

    clr     ZERO
    pop_pairs YL
    pop_saved
    ret
end_routine int160_mul_operand_scanning

.endif
