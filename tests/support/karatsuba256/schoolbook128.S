; Z[32] = X[16] * Y[16], column by column. X moves past its operand.
#include "params.h"

.global schoolbook128
schoolbook128:
    load_half
    clr     r20
    clr     r21
    .set column, 0
    .rept 2 * HALF
    .set low, 20 + column % 3
    .set middle, 20 + (column + 1) % 3
    .set high, 20 + (column + 2) % 3
    clr     high
    .set at, 0
    .rept HALF
    .if column >= at && column - at < HALF
    ldd     BYTE, Y + column - at
    mul     FIRST + at, BYTE
    add     low, r0
    adc     middle, r1
    adc     high, ZERO
    .endif
    .set at, at + 1
    .endr
    std     Z + column, low
    .set column, column + 1
    .endr
    ret
