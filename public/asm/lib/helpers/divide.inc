; Quotients and remainders of 8 to 64 bits, by long division. Their time depends on the values, as
; that of libgcc does. A signed quotient is rounded towards 0, and a remainder has the sign of the dividend.

#include "common.inc"

; The bits of the dividend move up into the remainder, and those of the quotient follow them in.
; The remainder cannot overflow, as it is never more than the bits that have come. `count` is r16 or above.
.macro long_division bytes:req, dividend:req, divisor:req, remainder:req, count:req
    upward  clr, clr, \bytes, \remainder
    ldi     \count, 8 * \bytes
1:  upward  lsl, rol, \bytes, \dividend
    upward  rol, rol, \bytes, \remainder
    upward  cp, cpc, \bytes, \remainder, \divisor
    brlo    2f
    upward  sub, sbc, \bytes, \remainder, \divisor
    inc     \dividend
2:  dec     \count
    brne    1b
.endm

.macro negate_if_bit_7 sign:req, bytes:req, number:req
    sbrs    \sign, 7
    rjmp    3f
    negate  \bytes, \number
3:
.endm

; Divides the magnitudes with `unsigned`, which keeps r0 and T, and then puts the signs back.
.macro signed_division unsigned:req, bytes:req, dividend:req, divisor:req, quotient:req, remainder:req
    bst     \dividend + \bytes - 1, 7
    mov     TEMP, \dividend + \bytes - 1
    eor     TEMP, \divisor + \bytes - 1
    negate_if_bit_7 \dividend+\bytes-1, \bytes, \dividend
    negate_if_bit_7 \divisor+\bytes-1, \bytes, \divisor
    call    \unsigned
    negate_if_bit_7 TEMP, \bytes, \quotient
    bld     TEMP, 7
    negate_if_bit_7 TEMP, \bytes, \remainder
.endm

#ifdef WANT___udivmodqi4
; r24 / r22: the quotient in r24 and the remainder in r25. Changes r23.
helper __udivmodqi4
    long_division 1, 24, 22, 25, 23
    ret
#endif

#ifdef WANT___divmodqi4
; Signed r24 / r22: the quotient in r24 and the remainder in r25. Changes r22 and r23.
helper __divmodqi4
    signed_division __udivmodqi4, 1, 24, 22, 24, 25
    ret
#endif

#ifdef WANT___udivmodhi4
; r25:r24 / r23:r22: the quotient in r23:r22 and the remainder in r25:r24. Changes r21 and X.
helper __udivmodhi4
    long_division 2, 24, 22, XL, 21
    movw    22, 24
    movw    24, XL
    ret
#endif

#ifdef WANT___divmodhi4
; Signed r25:r24 / r23:r22: the quotient in r23:r22 and the remainder in r25:r24. Changes r21 and X.
helper __divmodhi4
    signed_division __udivmodhi4, 2, 24, 22, 22, 24
    ret
#endif

#ifdef WANT___udivmodsi4
; r25:r22 / r21:r18: the quotient in r21:r18 and the remainder in r25:r22. Changes X and Z.
helper __udivmodsi4
    save    2, YL                       ; the remainder grows in Y:X
    long_division 4, 22, 18, XL, ZL
    movw    18, 22
    movw    20, 24
    movw    22, XL
    movw    24, YL
    restore 2, YL
    ret
#endif

#ifdef WANT___divmodsi4
; Signed r25:r22 / r21:r18: the quotient in r21:r18 and the remainder in r25:r22. Changes X and Z.
helper __divmodsi4
    signed_division __udivmodsi4, 4, 22, 18, 18, 22
    ret
#endif

; The 64-bit ones are ordinary functions of r25:r18 and r17:r10, with the result in r25:r18.
.set DIVIDEND, 18
.set DIVISOR, 10
.set REMAINDER, 2

.macro unsigned_64 result:req
    save    8, REMAINDER
    long_division 8, DIVIDEND, DIVISOR, REMAINDER, ZL
    .if     \result != DIVIDEND
    upward  mov, mov, 8, DIVIDEND, \result
    .endif
    restore 8, REMAINDER
.endm

; Bit 7 of r0 is the sign that the result is to have.
.macro signed_64 unsigned:req
    save    8, DIVISOR
    negate_if_bit_7 7+DIVIDEND, 8, DIVIDEND
    negate_if_bit_7 7+DIVISOR, 8, DIVISOR
    call    \unsigned
    negate_if_bit_7 TEMP, 8, DIVIDEND
    restore 8, DIVISOR
.endm

#ifdef WANT___udivdi3
helper __udivdi3
    unsigned_64 DIVIDEND
    ret
#endif

#ifdef WANT___umoddi3
helper __umoddi3
    unsigned_64 REMAINDER
    ret
#endif

#ifdef WANT___divdi3
helper __divdi3
    mov     TEMP, 7+DIVIDEND
    eor     TEMP, 7+DIVISOR
    signed_64 __udivdi3
    ret
#endif

#ifdef WANT___moddi3
helper __moddi3
    mov     TEMP, 7+DIVIDEND
    signed_64 __umoddi3
    ret
#endif
