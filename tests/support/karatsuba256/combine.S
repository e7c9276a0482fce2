; Z holds the low and the high product, and Y the third. Adds the middle term into Z.
#include "params.h"

.macro add_to_third from, mask
    .set at, 0
    .rept 2 * HALF
    ldd     BYTE, Y + at
    eor     BYTE, \mask
    ldd     OTHER, Z + \from + at
    adc     BYTE, OTHER
    std     Y + at, BYTE
    .set at, at + 1
    .endr
    adc     TOP, ZERO
.endm

.global combine
combine:
    mov     TOP, SIGN
    cp      ZERO, SIGN                  ; the 1 that completes a negation
    add_to_third 0, SIGN
    clc
    add_to_third (2*HALF), ZERO

    adiw    r30, HALF
    .rept 2 * HALF
    ld      BYTE, Z
    ld      OTHER, Y+
    adc     BYTE, OTHER
    st      Z+, BYTE
    .endr
    ld      BYTE, Z
    adc     BYTE, TOP
    st      Z+, BYTE
    .rept HALF - 1
    ld      BYTE, Z
    adc     BYTE, ZERO
    st      Z+, BYTE
    .endr
    ret
