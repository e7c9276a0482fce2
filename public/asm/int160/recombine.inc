; The last step of Karatsuba's outer level, for products and squares alike.
;
; With W = 2^80, the product is (1 + W) S + M W. Cut S into the halves S0, S1 and S2, and it is
;
;     S0 + ((S1 + S1 W) + (S0 + S2 W) + M) W + S2 W^3
;
; So two chains of twenty additions make the middle of the product, and what they carry goes to S2.
;
; S waits in memory, as the chunks s0 to s5. The halves of |M| are in MIDDLE_LOW and MIDDLE_HIGH,
; which between them fill r2 to r21. The product's own halves are called t0 to t3.

.include "int160/chunks.inc"

.ifndef INT160_RECOMBINE_INC
.set INT160_RECOMBINE_INC, 1

; S0 is already the bottom of the product. Where the result is the whole product, and overlaps no
; operand, S0 can go straight there; everything else waits on the stack.
.macro recombine_begin middle_low:req, middle_high:req, low_half_in_result:req
    .set    LOW_HALF_IN_RESULT, \low_half_in_result
    .set    MIDDLE_LOW, \middle_low
    .set    MIDDLE_HIGH, \middle_high
    .set    OUTER, CHUNK_E              ; ten bytes, up to and including Z
    .set    SIGN, PRODUCT_HIGH
.endm

; Puts away s0, s1 or both. Changes TEMP and Y.
.macro recombine_keep s0, s1
    .if     LOW_HALF_IN_RESULT
    fetch_pointer Y, SLOT_R
    .endif
    recombine_keep_chunk 0, \s0
    recombine_keep_chunk 1, \s1
.endm

.macro recombine_keep_chunk index:req, number
    .ifnb   \number
    .if     LOW_HALF_IN_RESULT
    store_bytes \number, CHUNK, Y, \index*CHUNK
    .else
    push_slot SLOT_S\index, \number
    .endif
    .endif
.endm

; OUTER = two slots, given Z = SP. Leaves the flags alone.
.macro recombine_load_outer low:req, high:req
    load_slot OUTER, Z, \low
    load_slot_over_pointer OUTER+CHUNK, Z, \high
.endm

; -x = (x xor FF...) + 1. So where SIGN is FF, for a negative M, this flips every bit of |M| and
; sets the carry flag, for the first chain to take in. Where SIGN is 00, it clears the flag.
.macro recombine_apply_sign
    continue_chain eor, CHUNK_A, 2*HALF, SIGN
    asr     SIGN
.endm

; The same for a square, whose M is never positive.
.macro recombine_negate
    .set    .Lbyte, 0
    .rept   2 * HALF
    com     CHUNK_A+.Lbyte
    .set    .Lbyte, .Lbyte + 1
    .endr
    sbc     SIGN, SIGN                  ; com has set the carry flag
.endm

; SIGN gains the carry flag. From here on it is a signed count of what S2 is owed, from -1 to 2.
.macro recombine_count_carry
    clr     TEMP
    adc     SIGN, TEMP
.endm

; The first chain, which follows either macro above: it adds S1 + S1 W to M. Leaves Z = SP.
.macro recombine_first_chain
    point_at_slots Z
    recombine_load_outer SLOT_S2, SLOT_S3
    chain   adc, adc, MIDDLE_LOW, OUTER, HALF
    chain   adc, adc, MIDDLE_HIGH, OUTER, HALF
    recombine_count_carry
    point_at_slots Z
.endm

; The upper half of the second chain. It completes t2, and makes t3 of the S2 in `top`. The product
; is below W^4, so nothing is carried out of t3.
.macro recombine_top t2:req, top:req
    chain   adc, adc, \t2, \top, HALF
    recombine_count_carry
    add_signed_byte \top, HALF, SIGN
.endm

; Everything but S2. Leaves t1 in MIDDLE_LOW, and Z = SP. MIDDLE_HIGH is still owed the carry flag.
.macro recombine_below_top
    recombine_first_chain
    chain_slot add, adc, MIDDLE_LOW, Z, SLOT_S0
    chain_slot adc, adc, MIDDLE_LOW+CHUNK, Z, SLOT_S1
.endm

; Leaves t1 in MIDDLE_LOW, t2 in MIDDLE_HIGH and t3 in OUTER. t0 is s0 and s1, on the stack.
.macro recombine_in_registers
    recombine_below_top
    recombine_load_outer SLOT_S4, SLOT_S5
    recombine_top MIDDLE_HIGH, OUTER
.endm

; Everything but S2 for a square, which need not negate |M|: each half is subtracted from a half of
; S that has just been loaded, and that frees its registers for the next. The two chains take turns.
; Leaves t1 in OUTER. MIDDLE_LOW, which will be t2, is still owed bit 0 of TEMP.
.macro recombine_square_below_top
    point_at_slots Z
    load_slot OUTER, Z, SLOT_S0
    load_slot OUTER+CHUNK, Z, SLOT_S1, CHUNK-2
    load_bytes PRODUCT, 2, Z, FRAME+DEPTH-SLOT_S1+CHUNK-2               ; Z is still needed
    chain   sub, sbc, OUTER, MIDDLE_LOW, HALF-2                         ; S0 - low(|M|)
    chain   sbc, sbc, PRODUCT, MIDDLE_LOW+HALF-2, 2
    load_slot MIDDLE_LOW, Z, SLOT_S2
    load_slot MIDDLE_LOW+CHUNK, Z, SLOT_S3
    movw    ZL, PRODUCT
    sbc     SIGN, SIGN                  ; the borrow waits here
    chain   add, adc, OUTER, MIDDLE_LOW, HALF                           ; + S1
    sbc     TEMP, TEMP                  ; and the carry here

    lsr     SIGN
    chain   sbc, sbc, MIDDLE_LOW, MIDDLE_HIGH, HALF                     ; S1 - high(|M|)
    sbc     SIGN, SIGN
.endm

; Leaves a square's t1 in OUTER, t2 in MIDDLE_LOW and t3 in MIDDLE_HIGH.
.macro recombine_square_in_registers
    recombine_square_below_top
    pop_slot SLOT_S5, MIDDLE_HIGH+CHUNK
    pop_slot SLOT_S4, MIDDLE_HIGH
    lsr     TEMP
    recombine_top MIDDLE_LOW, MIDDLE_HIGH                               ; + S2
.endm

; Stores t1 to t3 above t0, which is in the result already. Frees every slot.
.macro recombine_into_result
    recombine_first_chain
    load_slot YL, Z, SLOT_R, 2
    chain_memory add, adc, MIDDLE_LOW, HALF, Y
    store_bytes MIDDLE_LOW, HALF, Y, HALF

    load_slot MIDDLE_LOW, Z, SLOT_S4
    load_slot MIDDLE_LOW+CHUNK, Z, SLOT_S5
    recombine_top MIDDLE_HIGH, MIDDLE_LOW
    store_bytes MIDDLE_HIGH, HALF, Y, 2*HALF
    store_bytes MIDDLE_LOW, HALF, Y, 3*HALF
    drop_slots_above 0
.endm

.endif
