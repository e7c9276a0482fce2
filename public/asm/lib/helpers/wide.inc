; Sums, comparisons and shifts of 64 bits. A is r25:r18 and takes the result, and B is r17:r10.
; None changes another register. The time of a shift depends on its count alone.

#include "common.inc"

.set A, 18
.set B, 10
.set SMALL, 26                          ; a signed byte in place of B
.set COUNT, 16

.macro with_small first:req, rest:req
    mov     TEMP, SMALL
    lsl     TEMP
    sbc     TEMP, TEMP                  ; its sign, in every bit
    \first  A, SMALL
    each_with \rest, 7, 1+A, TEMP
.endm

#ifdef WANT___adddi3
helper __adddi3
    upward  add, adc, 8, A, B
    ret
#endif

#ifdef WANT___adddi3_s8
helper __adddi3_s8
    with_small add, adc
    ret
#endif

#ifdef WANT___subdi3
helper __subdi3
    upward  sub, sbc, 8, A, B
    ret
#endif

#ifdef WANT___negdi2
helper __negdi2
    negate  8, A
    ret
#endif

#ifdef WANT___cmpdi2
; The result is in the flags, as after cp.
helper __cmpdi2
    upward  cp, cpc, 8, A, B
    ret
#endif

#ifdef WANT___cmpdi2_s8
helper __cmpdi2_s8
    with_small cp, cpc
    ret
#endif

; Shifts by r16, with the macro `by_byte` as long as it can, and then with `by_bit`.
.macro shift by_byte:req, by_bit:req
    push    COUNT
    rjmp    2f
1:  \by_byte
2:  subi    COUNT, 8
    brsh    1b
    andi    COUNT, 7
    breq    4f
3:  \by_bit
    dec     COUNT
    brne    3b
4:  pop     COUNT
.endm

.macro bytes_up incoming=ZERO
    .irp    byte, 7, 6, 5, 4, 3, 2, 1
    mov     A + \byte, A + \byte - 1
    .endr
    mov     A, \incoming
.endm

.macro bytes_down
    upward  mov, mov, 7, A, 1+A
    clr     7+A
.endm

.macro bits_up
    upward  lsl, rol, 8, A
.endm

#ifdef WANT___ashldi3
helper __ashldi3
    shift   bytes_up, bits_up
    ret
#endif

#ifdef WANT___lshrdi3
.macro bits_down
    downward lsr, ror, 8, A
.endm

helper __lshrdi3
    shift   bytes_down, bits_down
    ret
#endif

#ifdef WANT___ashrdi3
.macro signed_bytes_down
    upward  mov, mov, 7, A, 1+A
    lsl     7+A
    sbc     7+A, 7+A
.endm

.macro signed_bits_down
    downward asr, ror, 8, A
.endm

helper __ashrdi3
    shift   signed_bytes_down, signed_bits_down
    ret
#endif

#ifdef WANT___rotldi3
.macro bytes_around
    mov     TEMP, 7+A
    bytes_up TEMP
.endm

.macro bits_around
    bits_up
    adc     A, ZERO
.endm

helper __rotldi3
    shift   bytes_around, bits_around
    ret
#endif

.macro exchange one:req, other:req
    mov     TEMP, \one
    mov     \one, \other
    mov     \other, TEMP
.endm

#ifdef WANT___bswapsi2
; Reverses the bytes of r25:r22.
helper __bswapsi2
    exchange 22, 25
    exchange 23, 24
    ret
#endif

#ifdef WANT___bswapdi2
helper __bswapdi2
    .irp    byte, 0, 1, 2, 3
    exchange A+\byte, A+7-\byte
    .endr
    ret
#endif
