; ed25519_short_scalars: writes a scalar as a fraction of two numbers of half its length.
;
; Takes 96 bytes at Y, of which the first 32 hold k, below L. Leaves Y at 48 bytes among them: u in
; the first 16, and t in the last 16. Both are signed, t is not 0, and u = t k mod L.
; Changes every register.
; Timing: variable.
;
; It is Euclid's algorithm on L and k, stopped half way. Each remainder u comes with its t, and as
; the remainders shrink to 2^127 the t grow to at most L / 2^127. A row holds u in its first 32
; bytes and t above them, so one shift or subtraction serves both. Quotients are small, so they are
; found by shifts.

.include "int256/numbers.S"
.include "ed25519/order.S"

.ifndef ED25519_SHORT_SCALARS_S
.set ED25519_SHORT_SCALARS_S, 1

.set ROW_BYTES, 48
.set OLDER, 16                          ; the row that is being divided. Y is at the divisor's
.set SHIFTS, 21
.set BYTE, INT256_BYTE
.set BYTES_LEFT, INT256_LEFT

; Sets the carry flag if the older remainder is below the one at Y.
subroutine ed25519_compare_rows
    movw    XL, OLDER
    movw    ZL, YL
    adiw    XL, INT256_BYTES
    adiw    ZL, INT256_BYTES
    ldi     BYTES_LEFT, INT256_BYTES
.Lrows_compare:
    ld      BYTE, -X
    ld      TEMP, -Z
    cp      BYTE, TEMP
    brne    .Lrows_differ
    dec     BYTES_LEFT
    brne    .Lrows_compare
.Lrows_differ:
    ret
end_routine ed25519_compare_rows

subroutine ed25519_short_scalars
    movw    XL, YL                      ; the rows (k, 1) and (L, 0)
    adiw    XL, INT256_BYTES
    ldi     BYTE, 1
    call    int256_set
    ldi     BYTE, 0
    call    int256_set
    sbiw    XL, ROW_BYTES
    movw    OLDER, XL
    int256_constant ed25519_order
    call    int256_load

.Lrows_step:
    movw    ZL, YL                      ; done once the remainder at Y is below 2^127
    adiw    ZL, INT256_BYTES/2 - 1
    ld      BYTE, Z+
    andi    BYTE, 0x80
    ldi     BYTES_LEFT, INT256_BYTES / 2
.Lrows_gather:
    ld      TEMP, Z+
    or      BYTE, TEMP
    dec     BYTES_LEFT
    brne    .Lrows_gather
    tst     BYTE
    brne    .Lrows_divide
    ret

.Lrows_divide:
    clr     SHIFTS
.Lrows_raise:
    movw    ZL, YL
    ldi     BYTES_LEFT, ROW_BYTES
    clc
.Lrows_double:
    ld      BYTE, Z
    rol     BYTE
    st      Z+, BYTE
    dec     BYTES_LEFT
    brne    .Lrows_double
    inc     SHIFTS
    rcall   ed25519_compare_rows
    brsh    .Lrows_raise

.Lrows_lower:
    movw    ZL, YL
    adiw    ZL, ROW_BYTES
    ldd     BYTE, Y+ROW_BYTES-1
    lsl     BYTE                        ; the sign of t
    ldi     BYTES_LEFT, ROW_BYTES
.Lrows_halve:
    ld      BYTE, -Z
    ror     BYTE
    st      Z, BYTE
    dec     BYTES_LEFT
    brne    .Lrows_halve
    rcall   ed25519_compare_rows
    brlo    .Lrows_next_bit
    movw    XL, OLDER
    movw    ZL, YL
    ldi     BYTES_LEFT, ROW_BYTES
.Lrows_subtract:
    ld      BYTE, X
    ld      TEMP, Z+
    sbc     BYTE, TEMP
    st      X+, BYTE
    dec     BYTES_LEFT
    brne    .Lrows_subtract
.Lrows_next_bit:
    dec     SHIFTS
    brne    .Lrows_lower

    movw    ZL, YL
    movw    YL, OLDER
    movw    OLDER, ZL
    rjmp    .Lrows_step
end_routine ed25519_short_scalars

.endif
