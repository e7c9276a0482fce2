; Reduces a product modulo p while it is still in the registers where Karatsuba left it.
;
; Let W = 2^80, and cut the product into the halves t0 to t3. W^2 = 2^31 + 1 mod p; call that c.
; Folding from the top down needs no more than thirty bytes in registers at once:
;
;     t1 + t3 c       = high + e W        the first fold, with an excess e
;     t0 + (t2 + e) c = low + f W         the second, with an excess f
;
; The product is then congruent to low + (high + f) W, which is below 2^160 + 2^112.

.include "int160/chunks.inc"
.include "int160/recombine.inc"

.ifndef SECP160R1_FAST_FOLD_INC
.set SECP160R1_FAST_FOLD_INC, 1

.macro fold_registers t1:req, t2:req, t3:req
    .set    HIGH_HALF, \t1              ; t1, and then the result's bytes 10 to 19
    .set    FOLDED, \t2                 ; t2, and then free; it is r12 to r21
    .set    LOW_HALF, \t3               ; t3, then t0, and then the result's bytes 0 to 9
    .set    EXCESS, 6                   ; where in its source a fold leaves the excess
    .set    TOP_BIT, ZERO               ; bit 80 of a fold's source; 0 again after the fold
    .set    CONSTANT, FOLDED + 8
    .set    OVERFLOW, FOLDED + 9
.endm

; target + excess * W = target + source * c. To shift left by 31 bits, move up four bytes and
; shift right by one bit. The source is at most W + 2^31, so the excess is at most 2^31 + 2.
.macro fold_half target:req, source:req
    chain   add, adc, \target, \source, HALF                            ; + source
    clr     TEMP
    adc     TEMP, TOP_BIT               ; what that adds to the excess

    lsr     TOP_BIT
    .set    .Lbyte, HALF
    .rept   HALF
    .set    .Lbyte, .Lbyte - 1
    ror     \source+.Lbyte
    .endr
    ror     TOP_BIT                     ; now byte 3 of source * 2^31
    add     \target+3, TOP_BIT                                          ; + source * 2^31
    chain   adc, adc, \target+4, \source, EXCESS
    clr     ZERO
    adc     \source+EXCESS, TEMP
    continue_chain adc, \source+EXCESS+1, 3
.endm

; A fold, whose excess is added to the half `above`. That leaves a carry in the flag.
.macro fold_into target:req, source:req, above:req
    fold_half \target, \source
    chain   add, adc, \above, \source+EXCESS, 4
    continue_chain adc, \above+4, HALF-4
.endm

; Follows karatsuba_parts. Leaves a number congruent to the product in LOW_HALF, HIGH_HALF and the
; carry flag, which is its bit 160.
.macro fold_product
    recombine_apply_sign
    recombine_in_registers
    fold_registers MIDDLE_LOW, MIDDLE_HIGH, OUTER
    clr     TOP_BIT
    fold_into HIGH_HALF, LOW_HALF, FOLDED
    rol     TOP_BIT

    point_at_slots Z
    recombine_load_outer SLOT_S0, SLOT_S1
    fold_into LOW_HALF, FOLDED, HIGH_HALF
.endm

; The same after square_parts, where Z holds two bytes of t1 and must be borrowed.
.macro fold_square
    recombine_square_in_registers
    fold_registers OUTER, MIDDLE_LOW, MIDDLE_HIGH
    clr     TOP_BIT
    fold_into HIGH_HALF, LOW_HALF, FOLDED

    movw    PRODUCT, ZL
    point_at_slots Z
    load_slot LOW_HALF, Z, SLOT_S0
    load_slot LOW_HALF+CHUNK, Z, SLOT_S1
    movw    ZL, PRODUCT
    clr     TOP_BIT
    rol     TOP_BIT                     ; nothing since the fold has touched the carry flag
    fold_into LOW_HALF, FOLDED, HIGH_HALF
.endm

; If the carry flag is set, subtracts p: it adds c to the low `count` bytes, and drops bit 160.
.macro fold_subtract_p_if_carry count:req
    sbc     CONSTANT, CONSTANT
    andi    CONSTANT, 0x80              ; neither changes the flag, which becomes c's bit 0
    continue_chain adc, LOW_HALF, 3
    adc     LOW_HALF+3, CONSTANT
    continue_chain adc, LOW_HALF+4, HALF-4
    continue_chain adc, HIGH_HALF, \count-HALF
.endm

; Brings the number below 2^160. If bit 160 is set, HIGH_HALF has just wrapped to below f, at most
; 2^31 + 1, so no carry can pass its fourth byte.
.macro fold_below_2_160
    fold_subtract_p_if_carry HALF+4
.endm

; Brings the number below p instead. It is below 2p, and p - 1 less the number borrows exactly if
; one subtraction is due.
.macro fold_below_p
    sbc     OVERFLOW, OVERFLOW
    ldi     CONSTANT, 0xFE
    cp      CONSTANT, LOW_HALF
    ldi     CONSTANT, 0xFF
    cpc     CONSTANT, LOW_HALF+1
    cpc     CONSTANT, LOW_HALF+2
    ldi     CONSTANT, 0x7F
    cpc     CONSTANT, LOW_HALF+3
    ldi     CONSTANT, 0xFF
    .irp    byte, 4, 5, 6, 7, 8, 9
    cpc     CONSTANT, LOW_HALF+\byte
    .endr
    .irp    byte, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
    cpc     CONSTANT, HIGH_HALF+\byte
    .endr
    cpc     ZERO, OVERFLOW
    fold_subtract_p_if_carry 2*HALF
.endm

.macro fold_store_half half:req, offset:req
    .if     \half == OUTER
    store_bytes \half, HALF-2, Z, \offset
    store_bytes FOLDED, 2, Z, \offset+HALF-2
    .else
    store_bytes \half, HALF, Z, \offset
    .endif
.endm

; Stores the result, and frees every slot. Leaves ZERO holding 0.
.macro fold_store
    movw    FOLDED, ZL                  ; the last two bytes of OUTER make way for a pointer
    point_at_slots Z
    drop_slots_above SLOT_R
    pop_slot SLOT_R, ZL, 2
    fold_store_half LOW_HALF, 0
    fold_store_half HIGH_HALF, HALF
.endm

.endif
