; void int160_mul_plain(uint8_t r[40], const uint8_t a[20], const uint8_t b[20]);
;
; r = a * b. The lowest byte of each number comes first in memory.
; Aliasing: a may be b; r must overlap neither.
; Timing:   constant, and slow. Make it faster!
;
; Long multiplication as at school, with bytes for digits: each row adds a * b[i] to r, one byte
; further up than the row before.
;
; The caller passes the addresses of r, a and b in r25:r24, r23:r22 and r21:r20. It expects r2 to
; r17, r28 and r29 back as they were, and 0 in r1. The pairs r27:r26, r29:r28 and r31:r30 are also
; called X, Y and Z, and only they can point into memory.

.ifndef INT160_MUL_PLAIN_S
.set INT160_MUL_PLAIN_S, 1              ; lets this file be joined with others

.set LOW, 0                             ; .set gives a number a name, so LOW is r0
.set HIGH, 1                            ; mul always puts its two-byte product in r1:r0
.set BYTE, 18
.set B_BYTE, 19
.set CARRY, 20                          ; what one product hands on to the next
.set NIL, 21                            ; holds 0
.set ROWS_LEFT, 24
.set BYTES_LEFT, 25

.global int160_mul_plain
int160_mul_plain:
    push    r28                         ; save Y on the stack, as the caller wants it back
    push    r29
    movw    r28, r20                    ; movw copies a pair: Y points at b
    movw    r30, r24                    ; Z points at r
    clr     NIL

    ldi     BYTES_LEFT, 40              ; r starts full of junk, so clear it
.Lplain_clear:
    st      Z+, NIL                     ; store a byte where Z points, and move Z on
    dec     BYTES_LEFT
    brne    .Lplain_clear               ; go round again unless that made 0
    sbiw    r30, 40                     ; Z is back at r[0]

    ldi     ROWS_LEFT, 20
.Lplain_row:
    ld      B_BYTE, Y+                  ; b[i]
    movw    r26, r22                    ; X points at a[0]
    clr     CARRY
    ldi     BYTES_LEFT, 20
.Lplain_product:
    ld      BYTE, X+                    ; a[j]
    mul     BYTE, B_BYTE                ; HIGH:LOW = a[j] * b[i]
    ld      BYTE, Z                     ; r[i+j]
    add     LOW, BYTE                   ; a sum above FF sets the carry flag,
    adc     HIGH, NIL                   ; and adc adds that flag to the next byte up
    add     LOW, CARRY
    adc     HIGH, NIL                   ; FF * FF + FF + FF = FFFF, so two bytes are enough
    st      Z+, LOW
    mov     CARRY, HIGH
    dec     BYTES_LEFT
    brne    .Lplain_product

    st      Z, CARRY                    ; the row's top byte, r[i+20]
    sbiw    r30, 19                     ; the next row starts at r[i+1]
    dec     ROWS_LEFT
    brne    .Lplain_row

    clr     r1                          ; mul has overwritten the caller's 0
    pop     r29                         ; the last pushed is the first popped
    pop     r28
    ret

.endif
