; The functions of <string.h> that avr-gcc calls of its own accord, a byte at a time. They are
; ordinary functions. Only the time of memcmp depends on the bytes.

#include "common.inc"

.set FIRST, 24
.set SECOND, 22
.set LEFT, 20

; Goes back to `label` unless no byte is left.
.macro count_down label:req
    subi    LEFT, 1
    sbci    1+LEFT, 0
    brsh    \label
.endm

#ifdef WANT_memcpy
; memcpy(to, from, count), which returns `to`.
helper memcpy
    movw    XL, FIRST
    movw    ZL, SECOND
    rjmp    2f
1:  ld      TEMP, Z+
    st      X+, TEMP
2:  count_down 1b
    ret
#endif

#ifdef WANT_memmove
; memmove(to, from, count) starts at the end that it would otherwise overwrite before reading.
helper memmove
    movw    XL, FIRST
    movw    ZL, SECOND
    upward  cp, cpc, 2, ZL, XL
    brsh    4f
    upward  add, adc, 2, XL, LEFT
    upward  add, adc, 2, ZL, LEFT
    rjmp    2f
1:  ld      TEMP, -Z
    st      -X, TEMP
2:  count_down 1b
    ret
3:  ld      TEMP, Z+
    st      X+, TEMP
4:  count_down 3b
    ret
#endif

#ifdef WANT_memset
; memset(to, byte, count), which returns `to`.
helper memset
    movw    XL, FIRST
    rjmp    2f
1:  st      X+, SECOND
2:  count_down 1b
    ret
#endif

#ifdef WANT_memcmp
; memcmp(a, b, count) returns the difference of the first bytes that differ, or 0.
helper memcmp
    movw    XL, FIRST
    movw    ZL, SECOND
    rjmp    2f
1:  ld      FIRST, X+
    ld      TEMP, Z+
    sub     FIRST, TEMP
    brne    3f
2:  count_down 1b
    sub     FIRST, FIRST                ; 0, with no borrow
3:  sbc     1+FIRST, 1+FIRST
    ret
#endif
