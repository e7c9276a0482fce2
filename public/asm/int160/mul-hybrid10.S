; void int160_mul_hybrid10(uint8_t r[40], const uint8_t a[20], const uint8_t b[20]);
;
; r = a * b.
; Aliasing: a may be b; r must overlap neither.
; Timing:   constant. There is no branch.
;
; Hybrid multiplication with column width 10, after Uhsadel, "Comparison of Low-Power Public Key
; Cryptography on MICAz 8-Bit Micro Controller", section 5.2.2. int160/hybrid10.inc has the order
; of the blocks; this file has the carry handling, the thesis's IN variant.
;
; Wide columns save loads, but leave no registers to stage products in. Each product is added as
; soon as it is made, and its carry must outlive the next mul, which overwrites the flag. So the
; carry is copied out of SREG, and then added to the next product's high byte. That byte has the
; right weight, and is at most FE, so it cannot overflow: a "secure carry add".

.include "lib/abi.inc"
.include "int160/hybrid10.inc"

.ifndef INT160_MUL_HYBRID10_S
.set INT160_MUL_HYBRID10_S, 1

; Adds factor * B_BYTE to the window bytes `low` and `high`.
.macro hybrid10_product_in factor:req, low:req, high:req, place=middle
    mul     \factor, B_BYTE
    .ifnc   \place, first
    andi    ROW_CARRY, CARRY_FLAG       ; of the saved flags, keep only the carry
    add     PRODUCT_HIGH, ROW_CARRY     ; secure carry add: at most FE + 1
    .endif
    add     \low, PRODUCT_LOW
    adc     \high, PRODUCT_HIGH
    .ifnc   \place, last
    in      ROW_CARRY, SREG             ; park the carry before the next mul destroys it
    .endif
.endm

routine int160_mul_hybrid10
    hybrid10_multiply hybrid10_product_in
end_routine int160_mul_hybrid10

.endif
