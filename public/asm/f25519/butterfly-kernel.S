; f25519_butterfly_kernel: s at r24:r25, d at r22:r23, a at Y, b at Z. Called only from assembly.
;
; s = a + b and d = a - b mod p, both below 2^256, for a and b below 2^255.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: s and d may each be a or b.
; Timing:   constant.
;
; The curve formulas want a sum and a difference together, and this loads each byte just once. So it
; cannot wait for the last borrow. The top bytes choose beforehand: if a's is the smaller, d gets
; 2 p, and otherwise p. Either way it neither stays negative nor overflows.

.include "f25519/field.inc"

.ifndef F25519_BUTTERFLY_KERNEL_S
.set F25519_BUTTERFLY_KERNEL_S, 1

.set GROUP, 8
.set A_BYTES, 2
.set B_BYTES, 10
.set SUM_CARRY, 18                      ; carries wait as masks between groups
.set DIFFERENCE_BORROW, 19
.set TERM, 20                           ; p is 2^255 - 19: 19 or 38, and later that chain's borrow
.set GROUPS_LEFT, 21

subroutine f25519_butterfly_kernel
    ldd     A_BYTES, Y+F25519_BYTES-1
    ldd     B_BYTES, Z+F25519_BYTES-1
    cp      A_BYTES, B_BYTES
    sbc     TERM, TERM
    bst     TERM, 0                     ; T says that it is 2 p
    andi    TERM, 19
    subi    TERM, -19
    clr     SUM_CARRY
    clr     DIFFERENCE_BORROW
    ldi     GROUPS_LEFT, F25519_BYTES / GROUP

.Lbutterfly_group:
    movw    XL, ARG1
    asr     SUM_CARRY
    .irp    pair, 0, 2, 4, 6
    ld      A_BYTES+\pair, Y+
    ld      A_BYTES+\pair+1, Y+
    ld      B_BYTES+\pair, Z+
    ld      B_BYTES+\pair+1, Z+
    movw    PRODUCT, A_BYTES+\pair
    chain   adc, adc, PRODUCT, B_BYTES+\pair, 2
    st      X+, PRODUCT_LOW
    st      X+, PRODUCT_HIGH
    .endr
    sbc     SUM_CARRY, SUM_CARRY
    movw    ARG1, XL

    asr     DIFFERENCE_BORROW
    chain   sbc, sbc, A_BYTES, B_BYTES, GROUP
    sbc     DIFFERENCE_BORROW, DIFFERENCE_BORROW
    clr     ZERO
    sub     A_BYTES, TERM
    continue_chain sbc, A_BYTES+1, GROUP-1
    ldi     TERM, 0
    rol     TERM
    movw    XL, ARG2
    .irp    byte, 0, 1, 2, 3, 4, 5, 6, 7
    st      X+, A_BYTES+\byte
    .endr
    movw    ARG2, XL
    dec     GROUPS_LEFT
    breq    .Lbutterfly_top
    rjmp    .Lbutterfly_group

.Lbutterfly_top:
    ldi     TERM, 0x80                  ; 2^255, or twice that, which leaves no trace in 32 bytes
    bld     ZERO, 7
    sub     TERM, ZERO
    add     A_BYTES+GROUP-1, TERM
    st      -X, A_BYTES+GROUP-1
    ret
end_routine f25519_butterfly_kernel

.endif
