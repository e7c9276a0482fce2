; void int160_mul_product_scanning(uint8_t r[40], const uint8_t a[20], const uint8_t b[20]);
;
; r = a * b.
; Aliasing: a may be b; r must overlap neither.
; Timing:   constant. There is no branch.
;
; Product scanning, after Uhsadel, "Comparison of Low-Power Public Key Cryptography on MICAz 8-Bit
; Micro Controller", Algorithm 5.
;
; Byte k of r comes from the products a[i] * b[j] with i + j = k: a column. Taking them together
; needs only three bytes of sum, and r is written once and never read. The price is that no two
; products in a column share a factor, so each loads both of its own. int160/columns.inc has the
; steps.

.include "lib/abi.inc"
.include "int160/columns.inc"

.ifndef INT160_MUL_PRODUCT_SCANNING_S
.set INT160_MUL_PRODUCT_SCANNING_S, 1

.set OPERAND_BYTES, 20

; None of these is call-saved. X, Y and Z point at r, a and b.
ring_registers 18, 3
.set A_BYTE, 21
.set B_BYTE, 22
.set MUL_ZERO, 23                       ; stands in for ZERO, which mul overwrites

; Sums the column's products, from the byte `first` of a to the byte `last`.
.macro product_scanning_column first:req, last:req
    .set    A_INDEX, \first
    .rept   \last - (\first) + 1
    ldd     A_BYTE, Y+A_INDEX
    ldd     B_BYTE, Z+COLUMN-A_INDEX
    column_product A_BYTE, B_BYTE
    .set    A_INDEX, A_INDEX + 1
    .endr
    column_end
.endm

routine int160_mul_product_scanning
    push_pairs YL
    movw    XL, ARG1
    movw    YL, ARG2
    movw    ZL, ARG3
    clr     MUL_ZERO

    columns_begin 0, 2*OPERAND_BYTES-2
    .rept   OPERAND_BYTES               ; columns 0 to 19 grow
    product_scanning_column 0, COLUMN
    .endr
    .rept   OPERAND_BYTES - 1           ; columns 20 to 38 shrink
    product_scanning_column COLUMN-OPERAND_BYTES+1, OPERAND_BYTES-1
    .endr

    clr     ZERO
    pop_pairs YL
    ret
end_routine int160_mul_product_scanning

.endif
