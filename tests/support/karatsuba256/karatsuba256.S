; Z[64] = X[32] * Y[32], by one level of subtractive Karatsuba. No register is kept.
#include "params.h"

.global karatsuba256
karatsuba256:
    clr     ZERO
    movw    RESULT, r30
    rcall   schoolbook128               ; the low halves
    adiw    r28, HALF
    adiw    r30, 2 * HALF
    rcall   schoolbook128               ; the high halves

    in      r30, 0x3d
    in      r31, 0x3e
    subi    r30, lo8(SCRATCH)
    sbci    r31, hi8(SCRATCH)
    ldi     SIGN, 0xff                  ; FF while the third product is to be subtracted
    sbiw    r26, 2 * HALF
    rcall   distance
    movw    r26, r28
    sbiw    r26, HALF
    rcall   distance

    movw    r26, r30
    sbiw    r26, 2 * HALF
    movw    r28, r30
    sbiw    r28, HALF
    rcall   schoolbook128
    movw    r28, r30
    movw    r30, RESULT
    rjmp    combine

; Stores the distance between the halves at X to Z+, and flips SIGN if the high one is larger.
distance:
    load_half
    clc
    .set at, 0
    .rept HALF
    ld      BYTE, X+
    sbc     FIRST + at, BYTE
    .set at, at + 1
    .endr
    sbc     BYTE, BYTE
    eor     SIGN, BYTE
    clc
    .set at, 0
    .rept HALF
    eor     FIRST + at, BYTE
    sbc     FIRST + at, BYTE
    st      Z+, FIRST + at
    .set at, at + 1
    .endr
    ret
