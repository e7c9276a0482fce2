; The nine blocks of a 160-bit product, by two levels of subtractive Karatsuba.
;
; Karatsuba gets a product of two-part numbers from three products of parts instead of four:
;
;     (x0 + x1 B)(y0 + y1 B) = (1 + B)(x0 y0 + x1 y1 B) + (x0 - x1)(y1 - y0) B
;
; The outer level does this with halves, and W = B^2 in the place of B. It needs the sum
; S = low(a) low(b) + high(a) high(b) W, and the middle product M; int160/recombine.inc joins them.
;
; The inner level does it with the chunks a0 to a3 and b0 to b3. The two products in S share their
; factor 1 + B, so their four plain blocks form one running sum Q, with chunks q0 to q4:
;
;     Q = a0 b0 + a1 b1 B + a2 b2 B^2 + a3 b3 B^3
;     S = (1 + B) Q + (a0 - a1)(b1 - b0) B + (a2 - a3)(b3 - b2) B^3

.include "int160/chunks.inc"
.include "int160/block.inc"
.include "int160/recombine.inc"

.ifndef INT160_KARATSUBA_INC
.set INT160_KARATSUBA_INC, 1

; low + high * B - T * B^2 = low + (x0 - x1)(y1 - y0), where T is the flag. x1 is at Y+offset.
; The sum lies between -B^2 and B^2, so one bit holds its sign. Changes x0, y1, Y and Z; `high`
; may be y0.
;
; The differences are left as they wrap: x0 - x1 = u - s B and y1 - y0 = v - t B, with borrows s
; and t. Their product is u v - (t u + s v) B + s t B^2, and that correction is cheaper than
; taking two absolute values and negating a product.
.macro karatsuba_differences low, high, x0, offset, y0, y1
    .set    MASK_S, ZL
    .set    MASK_T, ZH
    chain_memory sub, sbc, \x0, CHUNK, Y, \offset
    sbc     MASK_S, MASK_S
    chain   sub, sbc, \y1, \y0, CHUNK
    sbc     MASK_T, MASK_T
    block_accumulate \low, \high, \x0, \y1

    continue_chain and, \x0, CHUNK, MASK_T
    continue_chain and, \y1, CHUNK, MASK_S
    and     MASK_S, MASK_T              ; bit 0 is s t, and each borrow below flips it
    chain   sub, sbc, \high, \x0, CHUNK
    sbc     MASK_S, NIL
    chain   sub, sbc, \high, \y1, CHUNK
    sbc     MASK_S, NIL
    bst     MASK_S, 0
.endm

; low + high * B = low + ai * bi, for i = `index`. Leaves ai in x.
.macro karatsuba_odd_block low, high, x, index
    point_at_slots Z
    load_slot YL, Z, SLOT_A, 2
    load_bytes \x, CHUNK, Y, \index*CHUNK
    load_slot YL, Z, SLOT_B, 2
    block_accumulate_from_memory \low, \high, \x, \index*CHUNK
.endm

; CARRIES = -T. It then counts what is carried into the chunk where that sign belongs.
.macro karatsuba_count_from_sign
    .set    CARRIES, ZL
    clr     CARRIES
    bld     CARRIES, 0
    neg     CARRIES
.endm

; Completes the top three chunks of an inner level. (low, high) come from karatsuba_differences,
; and (q, top) are the last two chunks of the running sum. The result is (q, high, top).
.macro karatsuba_top_chunks low, high, q, top
    chain   add, adc, \high, \q, CHUNK
    adc     CARRIES, NIL
    chain   add, adc, \q, \low, CHUNK
    chain   adc, adc, \high, \top, CHUNK
    adc     CARRIES, NIL
    add_signed_byte \top, CHUNK, CARRIES
.endm

; Puts away s0 and s1. Leaves s2 less q2 in chunk C, the running sum's top chunk in D, and what s3
; is owed so far, from -1 to 1, on the stack.
.macro karatsuba_low_halves
    push_slot SLOT_A, YL, 2
    push_slot SLOT_B, ZL, 2
    load_bytes CHUNK_D, CHUNK, Y
    load_bytes CHUNK_C, CHUNK, Z
    movw    CHUNK_E, YL
    block_multiply CHUNK_A, CHUNK_D, CHUNK_C                            ; a0 b0; A = q0
    recombine_keep s0=CHUNK_A

    movw    YL, CHUNK_E
    load_bytes CHUNK_E, CHUNK, Z, CHUNK
    karatsuba_differences CHUNK_A, CHUNK_C, CHUNK_D, CHUNK, CHUNK_C, CHUNK_E
    karatsuba_odd_block CHUNK_B, CHUNK_D, CHUNK_E, 1                    ; a1 b1; B = q1

    karatsuba_count_from_sign
    chain   add, adc, CHUNK_A, CHUNK_B, CHUNK
    chain   adc, adc, CHUNK_C, CHUNK_B, CHUNK
    adc     CARRIES, NIL
    recombine_keep s1=CHUNK_A
    push_slot SLOT_OWED, CARRIES, 1
.endm

; Stacks s2 to s5. S is below W^3, so nothing is carried out of s5. Leaves a3 in chunk A.
.macro karatsuba_high_halves
    point_at_slots Y
    load_slot ZL, Y, SLOT_A, 2
    load_bytes CHUNK_A, CHUNK, Z, 2*CHUNK
    load_slot ZL, Y, SLOT_B, 2
    load_bytes CHUNK_E, CHUNK, Z, 2*CHUNK
    block_accumulate CHUNK_D, CHUNK_B, CHUNK_A, CHUNK_E                 ; a2 b2; D = q2

    .set    OWED, PRODUCT_HIGH
    pop_slot SLOT_OWED, OWED, 1
    chain   add, adc, CHUNK_C, CHUNK_D, CHUNK
    adc     OWED, NIL                   ; from -1 to 2
    push_slot SLOT_S2, CHUNK_C
    push_slot SLOT_OWED, OWED, 1

    load_bytes CHUNK_C, CHUNK, Z, 3*CHUNK
    point_at_slots Z
    load_slot YL, Z, SLOT_A, 2
    karatsuba_differences CHUNK_D, CHUNK_E, CHUNK_A, 3*CHUNK, CHUNK_E, CHUNK_C
    karatsuba_odd_block CHUNK_B, CHUNK_C, CHUNK_A, 3                    ; a3 b3; B = q3, C = q4

    karatsuba_count_from_sign
    pop_slot SLOT_OWED, OWED, 1
    add_signed_byte CHUNK_D, CHUNK, OWED
    continue_chain adc, CHUNK_E, CHUNK, TEMP
    adc     CARRIES, TEMP
    karatsuba_top_chunks CHUNK_D, CHUNK_E, CHUNK_B, CHUNK_C
    push_slot SLOT_S3, CHUNK_B
    push_slot SLOT_S4, CHUNK_E
    push_slot SLOT_S5, CHUNK_C
.endm

; U = |high(a) - low(a)| and V = |low(b) - high(b)|, so that M is U V or -U V. Leaves u0 in chunk
; D, v0 in C and v1 in E, and stacks u1, v1 and a mask that is FF if M is -U V.
.macro karatsuba_outer_differences
    point_at_slots Z
    load_slot YL, Z, SLOT_A, 2
    load_bytes CHUNK_D, CHUNK, Y, 2*CHUNK
    chain_memory sub, sbc, CHUNK_D, CHUNK, Y
    chain_memory sbc, sbc, CHUNK_A, CHUNK, Y, CHUNK
    make_absolute CHUNK_D, CHUNK_A, SIGN

    load_slot YL, Z, SLOT_B, 2
    load_bytes CHUNK_C, CHUNK, Y
    load_bytes CHUNK_E, CHUNK, Y, CHUNK
    chain_memory sub, sbc, CHUNK_C, CHUNK, Y, 2*CHUNK
    chain_memory sbc, sbc, CHUNK_E, CHUNK, Y, 3*CHUNK
    make_absolute CHUNK_C, CHUNK_E, TEMP

    eor     SIGN, TEMP
    push_slot SLOT_U1, CHUNK_A
    push_slot SLOT_V1, CHUNK_E
    push_slot SLOT_SIGN, SIGN, 1
.endm

; Chunks A to D = U V, which is below W^2.
.macro karatsuba_middle_product
    block_multiply CHUNK_A, CHUNK_D, CHUNK_C                            ; u0 v0
    push_slot SLOT_M0, CHUNK_A

    point_at_slots Y
    karatsuba_differences CHUNK_A, CHUNK_C, CHUNK_D, FRAME+DEPTH-SLOT_U1, CHUNK_C, CHUNK_E
    point_at_slots Y
    load_slot CHUNK_E, Y, SLOT_U1
    block_accumulate_from_memory CHUNK_B, CHUNK_D, CHUNK_E, FRAME+DEPTH-SLOT_V1     ; u1 v1

    karatsuba_count_from_sign
    karatsuba_top_chunks CHUNK_A, CHUNK_C, CHUNK_B, CHUNK_D
    pop_slot SLOT_M0, CHUNK_A
.endm

; Leaves S, |M| and its SIGN as int160/recombine.inc wants them. Takes the pointer to the result in
; ARG1, to a in Y and to b in Z, and changes every register.
.macro karatsuba_parts low_half_in_result=0
    chunks_begin
    recombine_begin CHUNK_A, CHUNK_C, \low_half_in_result
    karatsuba_low_halves
    karatsuba_high_halves
    karatsuba_outer_differences
    karatsuba_middle_product
    pop_slot SLOT_SIGN, SIGN, 1
.endm

.endif
