; What the schoolbook products in GF(8191^13) share.
;
; All compute r = a b modulo t^13 - 2. As t^13 = 2, the products that pass t^12 wrap round, doubled:
;
;     r[k] = (the sum of a[i] b[k-i] for i <= k) + 2 (the sum of a[i] b[13+k-i] for i > k)
;
; That is column k. All let its sum grow past p = 2^13 - 1, and bring it below p only at the end.

.include "ed8191/field.inc"

.ifndef ED8191_SCHOOLBOOK_COMMON_INC
.set ED8191_SCHOOLBOOK_COMMON_INC, 1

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

.endif
