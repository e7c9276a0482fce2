; void int160_mul_hybrid10_reordered(uint8_t r[40], const uint8_t a[20], const uint8_t b[20]);
;
; r = a * b.
; Aliasing: a may be b; r must overlap neither.
; Timing:   constant. There is no branch.
;
; Hybrid multiplication with column width 10, after Uhsadel, "Comparison of Low-Power Public Key
; Cryptography on MICAz 8-Bit Micro Controller", section 5.2.3. int160/hybrid10.inc has the order of
; the blocks; this file has the row, which the thesis proposes but does not build.
;
; Neighbouring products overlap by a byte, but every other product does not. So a row takes the even
; bytes of a and then the odd, and each pass is one plain carry chain:
;
;     window byte    10  9   8   7   6   5   4   3   2   1   0
;     first pass         [A8*b ] [A6*b ] [A4*b ] [A2*b ] [A0*b ]
;     second pass    [A9*b ] [A7*b ] [A5*b ] [A3*b ] [A1*b ]
;
; All that is left is to lift the flag over each mul: ror parks it, and rol brings it back. The
; thesis's listing adds the high byte first; the chain needs the low byte first.

.include "lib/abi.inc"
.include "int160/hybrid10.inc"

.ifndef INT160_MUL_HYBRID10_REORDERED_S
.set INT160_MUL_HYBRID10_REORDERED_S, 1

; Adds factor * B_BYTE to the window bytes `low` and `high`, as one link of a carry chain.
; Only bit 7 of ROW_CARRY matters, so it is never cleared.
.macro hybrid10_product_chained factor:req, low:req, high:req, place=middle
    mul     \factor, B_BYTE
    .ifc    \place, first
    add     \low, PRODUCT_LOW
    .else
    rol     ROW_CARRY                   ; bring the carry back
    adc     \low, PRODUCT_LOW
    .endif
    adc     \high, PRODUCT_HIGH
    .ifnc   \place, last
    ror     ROW_CARRY                   ; park the carry before the next mul destroys it
    .endif
.endm

.macro hybrid10_reordered_row product:req
    \product A0, WIN0, WIN1, first
    \product A2, WIN2, WIN3
    \product A4, WIN4, WIN5
    \product A6, WIN6, WIN7
    \product A8, WIN8, WIN9, last
    adc     WIN10, MUL_ZERO             ; WIN10 was zero, so the chain ends here
    \product A1, WIN1, WIN2, first
    \product A3, WIN3, WIN4
    \product A5, WIN5, WIN6
    \product A7, WIN7, WIN8
    \product A9, WIN9, WIN10, last
.endm

routine int160_mul_hybrid10_reordered
    hybrid10_multiply hybrid10_product_chained, hybrid10_reordered_row
end_routine int160_mul_hybrid10_reordered

.endif
