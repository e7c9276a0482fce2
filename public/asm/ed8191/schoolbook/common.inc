; What the two schoolbook products in GF(8191^13) share.
;
; Both compute r = a b modulo t^13 - 2. As t^13 = 2, the products that pass t^12 wrap round, doubled:
;
;     r[k] = (the sum of a[i] b[k-i] for i <= k) + 2 (the sum of a[i] b[13+k-i] for i > k)
;
; That is column k. Both let its sum grow past p = 2^13 - 1, and bring it below p only at the end.

.include "lib/abi.inc"

.ifndef ED8191_SCHOOLBOOK_COMMON_INC
.set ED8191_SCHOOLBOOK_COMMON_INC, 1

.set SCHOOLBOOK_P, 8191
.set SCHOOLBOOK_TERMS, 13

.macro schoolbook_begin
    push_saved
    push_pairs YL
.endm

.macro schoolbook_end
    clr     ZERO
    pop_pairs YL
    pop_saved
    ret
.endm

; pair = coefficient `index` of the element at Y or Z.
.macro schoolbook_load pair:req, pointer:req, index:req
    ldd     \pair, \pointer+2*(\index)
    ldd     1+\pair, \pointer+2*(\index)+1
.endm

; From high:low = x + 1, where x < 2p, makes x mod p in constant time. The extra 1 makes bit 13
; say whether x >= p. If so, dropping that bit takes away p + 1; if not, the borrow takes the 1.
; `high` is r16 or above.
.macro schoolbook_settle low:req, high:req, zero:req
    cpi     \high, hi8(SCHOOLBOOK_P + 1)
    sbc     \low, \zero
    sbc     \high, \zero
    andi    \high, hi8(SCHOOLBOOK_P)
.endm

.endif
