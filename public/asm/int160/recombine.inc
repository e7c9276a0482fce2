; The last step of Karatsuba's outer level, for products and squares alike.
;
; With W = 2^80, the product is (1 + W) S + M W. Cut S into the halves S0, S1 and S2, and it is
;
;     S0 + ((S1 + S1 W) + (S0 + S2 W) + M) W + S2 W^3
;
; So two chains of twenty additions make the middle of the product, and what they carry goes to S2.
;
; S waits in memory, as the chunks s0 to s5. |M| is in MIDDLE. If M is to be subtracted, every bit
; of MIDDLE has been flipped, SIGN is FF and the carry flag is set; otherwise both are zero.

.include "int160/chunks.inc"

.ifndef INT160_RECOMBINE_INC
.set INT160_RECOMBINE_INC, 1

; S0 is already the bottom of the product. Where the result is the whole product, and overlaps no
; operand, S0 can go straight there; everything else waits on the stack.
.macro recombine_begin low_half_in_result:req
    .set    LOW_HALF_IN_RESULT, \low_half_in_result
    .set    MIDDLE, CHUNK_A             ; twenty bytes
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

; SIGN gains the carry flag. From here on it is a signed count of what S2 is owed, from -1 to 2.
.macro recombine_count_carry
    clr     TEMP
    adc     SIGN, TEMP
.endm

; The first chain: MIDDLE = M + S1 + S1 W. Leaves Z = SP.
.macro recombine_first_chain
    point_at_slots Z
    recombine_load_outer SLOT_S2, SLOT_S3
    chain   adc, adc, MIDDLE, OUTER, HALF                               ; -x = (x xor FF...) + 1
    chain   adc, adc, MIDDLE+HALF, OUTER, HALF
    recombine_count_carry
    point_at_slots Z
.endm

; The upper half of the second chain, with S2 in the registers from `top`. The product is below
; W^4, so nothing is carried out of them.
.macro recombine_top top:req
    chain   adc, adc, MIDDLE+HALF, \top, HALF
    recombine_count_carry
    add_signed_byte \top, HALF, SIGN
.endm

; Leaves bytes 10 to 39 of the product in r2 to r31. Bytes 0 to 9 are s0 and s1, on the stack.
.macro recombine_in_registers
    recombine_first_chain
    chain_slot add, adc, MIDDLE, Z, SLOT_S0
    chain_slot adc, adc, MIDDLE+CHUNK, Z, SLOT_S1
    recombine_load_outer SLOT_S4, SLOT_S5
    recombine_top OUTER
.endm

; Stores bytes 10 to 39 of the product above S0, which is in the result already. Frees every slot.
.macro recombine_into_result
    recombine_first_chain
    load_slot YL, Z, SLOT_R, 2
    chain_memory add, adc, MIDDLE, HALF, Y
    store_bytes MIDDLE, HALF, Y, HALF

    load_slot MIDDLE, Z, SLOT_S4
    load_slot MIDDLE+CHUNK, Z, SLOT_S5
    recombine_top MIDDLE
    store_bytes MIDDLE+HALF, HALF, Y, 2*HALF
    store_bytes MIDDLE, HALF, Y, 3*HALF
    drop_slots_above 0
.endm

.endif
