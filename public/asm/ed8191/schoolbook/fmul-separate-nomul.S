; ed8191_fmul_separate_nomul(r, a, b): r = a b in GF(8191^13), from 169 separate multiplications by
; shifts and additions.
;
; Values:   every coefficient of a, b and r is below p.
; Aliasing: r may be a or b.
; Timing:   variable. It branches on the bits of a.
;
; This is the baseline of Gülen's thesis: the schoolbook method, with shifts and additions in place
; of each use of the multiplier. Each product tests its own 13 bits and makes its own shifts, which
; is the work that fmul-nomul.S shares.
;
; The products are added straight into a column's sum (see common.inc). The wrapped ones come first,
; and are doubled together. A whole sum is below 25 p^2 < 2^31, so it is reduced once, at its end.

.include "lib/chains.inc"
.include "ed8191/schoolbook/common.inc"

.ifndef ED8191_SCHOOLBOOK_FMUL_SEPARATE_NOMUL_S
.set ED8191_SCHOOLBOOK_FMUL_SEPARATE_NOMUL_S, 1

.set FACTOR, 2                          ; a coefficient of a
.set SHIFTED, 4                         ; three bytes: a coefficient of b, times a power of two
.set STOP, 7                            ; the low byte of the Z at which a run of products ends
.set R_START, 8
.set B_START, 10
.set B_END, 12                          ; the low byte of the address just past b
.set EXCESS, 16
.set REMAINING, 17
.set SUM, 18                            ; four bytes

; SUM += SHIFTED * 256^byte, if that byte of FACTOR has this bit set. SHIFTED has `width` bytes.
.macro separate_add_if_set byte:req, bit:req, width:req
    sbrs    FACTOR+\byte, \bit
    rjmp    .Lclear\@
    chain   add, adc, SUM+\byte, SHIFTED, \width
    continue_chain adc, SUM+\byte+\width, 4-\byte-\width
.Lclear\@:
.endm

; SUM += FACTOR * SHIFTED, for two coefficients. Bit 8 + s of FACTOR adds what bit s adds, one byte
; further up, so seven shifts serve all 13 bits. The first three still fit in two bytes.
.macro separate_add_product
    .set    .Lwidth, 2
    .irp    bit, 0, 1, 2, 3, 4, 5, 6, 7
    .if     \bit == 4
    clr     SHIFTED+2
    .set    .Lwidth, 3
    .endif
    .if     \bit > 0
    chain   add, adc, SHIFTED, SHIFTED, .Lwidth
    .endif
    separate_add_if_set 0, \bit, .Lwidth
    .if     8 + \bit < ED8191_M
    separate_add_if_set 1, \bit, .Lwidth
    .endif
    .endr
.endm

; SUM's lower pair = SUM mod p. As 2^13 = 1 modulo p, the upper pair has weight 2^3.
.macro separate_reduce
    mersenne_fold SUM+2, EXCESS, ZERO, 3    ; at most p + 24
    mersenne_add SUM, SUM+2
    mersenne_split SUM, EXCESS, 0, ror
    mersenne_join_below_p SUM, EXCESS
.endm

; Adds a run of one or more products to SUM. X goes down a, and Z goes up b until ZL = STOP.
subroutine ed8191_separate_run
    ld      FACTOR+1, -X
    ld      FACTOR, -X
    ld      SHIFTED, Z+
    ld      SHIFTED+1, Z+
    separate_add_product
    cpse    ZL, STOP
    rjmp    ed8191_separate_run
    ret
end_routine ed8191_separate_run

routine ed8191_fmul_separate_nomul
    schoolbook_begin
    movw    R_START, ARG1
    movw    XL, ARG2
    movw    B_START, ARG3
    add_to_pair ARG3, ED8191_ELEMENT_BYTES
    mov     B_END, ARG3
    movw    YL, ARG3                    ; the address of b[k+1], for k from 12 down to 0

.Lseparate_column:
    adiw    XL, ED8191_ELEMENT_BYTES    ; the two runs bring X back down to a[0]
    clear_bytes SUM, 2
    movw    SUM+2, SUM
    movw    ZL, YL                      ; a[12] b[k+1] + ... + a[k+1] b[12]
    mov     STOP, B_END
    cpse    ZL, STOP                    ; column 12 has none of these
    rcall   ed8191_separate_run
    chain   add, adc, SUM, SUM, 4
    movw    ZL, B_START                 ; a[k] b[0] + ... + a[0] b[k]
    mov     STOP, YL
    rcall   ed8191_separate_run
    separate_reduce
    push_pairs SUM                      ; r may be an operand that is still needed
    sbiw    YL, 2
    cp      YL, B_START
    brne    .Lseparate_column

    movw    ZL, R_START
    ldi     REMAINING, ED8191_M
.Lseparate_store:
    pop_pairs SUM
    st      Z+, SUM
    st      Z+, SUM+1
    dec     REMAINING
    brne    .Lseparate_store
    schoolbook_end
end_routine ed8191_fmul_separate_nomul

.endif
