; void int160_mul_hybrid10_adc(uint8_t r[40], const uint8_t a[20], const uint8_t b[20]);
;
; r = a * b.
; Aliasing: a may be b; r must overlap neither.
; Timing:   constant. There is no branch.
;
; Hybrid multiplication with column width 10, after Uhsadel, "Comparison of Low-Power Public Key
; Cryptography on MICAz 8-Bit Micro Controller", section 5.2.2. int160/hybrid10.inc has the order of
; the blocks; this file has the carry handling, the thesis's ADC variant.
;
; A product's carry is parked by adding it to an empty register, and then joins the next product's
; high byte. That byte has the right weight, and is at most FE, so it cannot overflow: a "secure
; carry add". Emptying the buffer again brings the cost to three cycles a product.

.include "lib/abi.inc"
.include "int160/hybrid10.inc"

.ifndef INT160_MUL_HYBRID10_ADC_S
.set INT160_MUL_HYBRID10_ADC_S, 1

; Adds factor * B_BYTE to the window bytes `low` and `high`.
.macro hybrid10_product_adc factor:req, low:req, high:req, place=middle
    mul     \factor, B_BYTE
    .ifnc   \place, first
    add     PRODUCT_HIGH, ROW_CARRY     ; secure carry add: at most FE + 1
    .endif
    add     \low, PRODUCT_LOW
    adc     \high, PRODUCT_HIGH
    .ifnc   \place, last
    clr     ROW_CARRY                   ; clr leaves the carry flag alone
    adc     ROW_CARRY, MUL_ZERO         ; park the carry before the next mul destroys it
    .endif
.endm

routine int160_mul_hybrid10_adc
    hybrid10_multiply hybrid10_product_adc
end_routine int160_mul_hybrid10_adc

.endif
