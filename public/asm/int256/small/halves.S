; The top level of Karatsuba, for the small product and the small square. With h = 2^128,
;
;     (a0 + a1 h)(b0 + b1 h) = L + (L + H - M) h + H h^2,
;
; where L = a0 b0, H = a1 b1 and M = (a0 - a1)(b0 - b1). One subroutine makes all three, so this
; takes under half the flash of the fast code, which has each written out.

.include "lib/chains.inc"
.include "lib/workspace.inc"

.ifndef INT256_SMALL_HALVES_S
.set INT256_SMALL_HALVES_S, 1

.set INT256_HALF, 16

.macro int256_halves_names
    begin_places FRAME
    places  1, SIGN_AT                  ; FF if the size of M is to be subtracted, else 0
    places  2, RESULT_AT, A_AT, B_AT
    places  2*INT256_HALF, MIDDLE
    .set    VALUE, 2
    .set    SIGN, 18
    .set    BORROWED, 19
    .set    OUTER_CARRY, 19             ; carries wait as masks, and asr brings one back
    .set    MIDDLE_CARRY, 20
    .set    SHARED_CARRY, 21
    .set    OWED, 22
.endm

int256_halves_names

; Stores |x0 - x1| at X, and moves X on, for the number at Z. Flips SIGN if x0 is the smaller.
; ZERO must be 0.
subroutine int256_distance
    load_bytes VALUE, INT256_HALF, Z
    chain_memory sub, sbc, VALUE, INT256_HALF, Z, INT256_HALF
    sbc     BORROWED, BORROWED
    eor     SIGN, BORROWED
    .set    .Lplace, 0
    .rept   INT256_HALF                 ; the borrow is the 1 that completes a negation
    eor     VALUE+.Lplace, BORROWED
    adc     VALUE+.Lplace, ZERO
    st      X+, VALUE+.Lplace
    .set    .Lplace, .Lplace + 1
    .endr
    ret
end_routine int256_distance

; Goes on with a chain that adds a half of the middle product, with its bits flipped by SIGN.
.macro int256_add_middle offset:req
    .set    .Lplace, 0
    .rept   INT256_HALF
    ldd     TEMP, Y+MIDDLE+\offset+.Lplace
    eor     TEMP, SIGN
    adc     VALUE+.Lplace, TEMP
    .set    .Lplace, .Lplace + 1
    .endr
.endm

; Finishes the result, which holds L and then H. Y is at the frame, and stays there.
; Both inner quarters need L1 + H0, so that is added just once.
subroutine int256_join
    load_bytes 0+ZL, 2, Y, RESULT_AT
    ldd     SIGN, Y+SIGN_AT
    clr     ZERO
    load_bytes VALUE, INT256_HALF, Z, INT256_HALF
    chain_memory add, adc, VALUE, INT256_HALF, Z, 2*INT256_HALF
    sbc     SHARED_CARRY, SHARED_CARRY
    store_bytes VALUE, INT256_HALF, Z, 2*INT256_HALF
    chain_memory add, adc, VALUE, INT256_HALF, Z
    sbc     OUTER_CARRY, OUTER_CARRY
    asr     SIGN
    int256_add_middle 0
    sbc     MIDDLE_CARRY, MIDDLE_CARRY
    store_bytes VALUE, INT256_HALF, Z, INT256_HALF

    load_bytes VALUE, INT256_HALF, Z, 2*INT256_HALF
    mov     OWED, SIGN
    sub     OWED, SHARED_CARRY
    asr     SHARED_CARRY                ; a sum that has carried has room for 1 more
    continue_chain adc, VALUE, INT256_HALF
    asr     OUTER_CARRY
    chain_memory adc, adc, VALUE, INT256_HALF, Z, 3*INT256_HALF
    adc     OWED, ZERO
    asr     MIDDLE_CARRY
    int256_add_middle INT256_HALF
    adc     OWED, ZERO
    store_bytes VALUE, INT256_HALF, Z, 2*INT256_HALF

    mov     SIGN, OWED                  ; what the top quarter is owed may be -1
    lsl     SIGN
    sbc     SIGN, SIGN
    load_bytes VALUE, INT256_HALF, Z, 3*INT256_HALF
    add     VALUE, OWED
    continue_chain adc, VALUE+1, INT256_HALF-1, SIGN
    store_bytes VALUE, INT256_HALF, Z, 3*INT256_HALF
    ret
end_routine int256_join

; Multiplies the halves that lie `offset` bytes into the operands.
.macro int256_plain_half kernel:req, operands:req, offset:req
    recall  ARG1, RESULT_AT, 2
    add_to_pair ARG1, 2*\offset
    .if     \operands == 2
    load_bytes 0+ZL, 2, Y, B_AT
    add_to_pair ZL, \offset
    .endif
    load_bytes 0+XL, 2, Y, A_AT
    add_to_pair XL, \offset
    movw    YL, XL
    call    \kernel
.endm

; The body of a kernel with one or two operands, whose halves `kernel` multiplies. The distances
; wait in the result's memory, as M is made first.
.macro int256_by_halves kernel:req, operands:req
    int256_halves_names
    movw    ARG2, YL
    open_frame NEXT_PLACE-FRAME
    store_bytes ARG1, 2, Y, RESULT_AT
    store_bytes ARG2, 2, Y, A_AT
    movw    XL, ARG1
    clr     ZERO
    .if     \operands == 2
    store_bytes 0+ZL, 2, Y, B_AT
    ldi     SIGN, 0xFF
    call    int256_distance
    .endif
    movw    ZL, ARG2
    call    int256_distance
    .if     \operands == 1
    ldi     SIGN, 0xFF                  ; a square is never negative
    .endif
    std     Y+SIGN_AT, SIGN

    movw    YL, ARG1
    .if     \operands == 2
    movw    ZL, ARG1
    adiw    YL, INT256_HALF
    .endif
    find_place ARG1, MIDDLE
    call    \kernel
    int256_plain_half \kernel, \operands, 0
    int256_plain_half \kernel, \operands, INT256_HALF
    find_place YL
    call    int256_join
    close_frame NEXT_PLACE-FRAME
.endm

.endif
