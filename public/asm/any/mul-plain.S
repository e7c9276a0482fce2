; void plain_mul(uint8_t r[2 * BYTES], const uint8_t a[BYTES], const uint8_t b[BYTES]);
;
; r = a * b, for any BYTES from 1 to 256. The lowest byte of each number comes first in memory.
; Aliasing: a may be b; r must overlap neither.
; Timing:   constant, and slow. Make it faster!
;
; Long multiplication as at school, with bytes for digits: each row adds a * b[i] to r, one byte
; further up than the row before.
;
; The caller passes the addresses of r, a and b in r25:r24, r23:r22 and r21:r20. It expects r2 to
; r17, r28 and r29 back as they were, and 0 in r1.

.set BYTES, 32

.set LOW, 0                             ; mul always puts its two-byte product in r1:r0
.set HIGH, 1
.set BYTE, 18
.set B_BYTE, 19
.set CARRY, 20                          ; what one product hands on to the next
.set NIL, 21                            ; holds 0
.set ROWS_LEFT, 24                      ; a counter that starts at 0 goes round 256 times
.set BYTES_LEFT, 25

.macro step_z_back count
    subi    r30, lo8(\count)
    sbci    r31, hi8(\count)
.endm

.global plain_mul
plain_mul:
    push    r28
    push    r29
    movw    r28, r20                    ; Y points at b
    movw    r30, r24                    ; Z points at r
    clr     NIL

    ldi     BYTES_LEFT, lo8(BYTES)      ; the first row adds to the lower half of r, so clear that
1:  st      Z+, NIL
    dec     BYTES_LEFT
    brne    1b
    step_z_back BYTES

    ldi     ROWS_LEFT, lo8(BYTES)
.Lrow:
    ld      B_BYTE, Y+                  ; b[i]
    movw    r26, r22                    ; X points at a[0]
    clr     CARRY
    ldi     BYTES_LEFT, lo8(BYTES)
.Lproduct:
    ld      BYTE, X+                    ; a[j]
    mul     BYTE, B_BYTE                ; HIGH:LOW = a[j] * b[i]
    ld      BYTE, Z                     ; r[i+j]
    add     LOW, BYTE
    adc     HIGH, NIL
    add     LOW, CARRY
    adc     HIGH, NIL                   ; FF * FF + FF + FF = FFFF, so two bytes are enough
    st      Z+, LOW
    mov     CARRY, HIGH
    dec     BYTES_LEFT
    brne    .Lproduct

    st      Z, CARRY                    ; the row's top byte, r[i+BYTES]
    step_z_back BYTES-1                 ; the next row starts at r[i+1]
    dec     ROWS_LEFT
    brne    .Lrow

    clr     r1                          ; mul has overwritten the caller's 0
    pop     r29
    pop     r28
    ret
