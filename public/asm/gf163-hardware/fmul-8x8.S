; sect163r2_fmul_8x8(r, a, b): r = a*b mod x^163 + x^7 + x^6 + x^3 + 1.
;
; Needs the 8x8 polynomial multiplier, which a stock ATmega128 lacks. Elements are 21 bytes, of
; degree below 163. r may be a or b. Constant-time.
;
; The schoolbook method, a row a[i]*b at a time. With no carries, a byte product is just two eors.
; The 21 bytes of the sum that a row touches stay in registers, and move down one place as the row
; is added, so one loop serves all the rows. The byte that drops out is final, and goes to the stack.

.include "lib/chains.inc"
.include "gf163/reduce.S"

.ifndef GF163_HARDWARE_FMUL_8X8_S
.set GF163_HARDWARE_FMUL_8X8_S, 1

.set POLY_A, 0xE0                       ; data addresses that the ATmega128 reserves
.set POLY_B, 0xE1
.set POLY_LOW, 0xE2
.set POLY_HIGH, 0xE3

.set POLY_BYTES, 21
.set POLY_SUM, 2                        ; r2 to r22
.set POLY_FACTOR, 23
.set POLY_ROWS, 24

; Sends POLY_FACTOR and b[j]. The multiplier's four clocks are those of the two stores.
.macro poly_by_byte j:req
    ldd     TEMP, Z+\j
    sts     POLY_A, POLY_FACTOR
    sts     POLY_B, TEMP
.endm

routine sect163r2_fmul_8x8
    push_saved
    push_pairs YL, ARG1
    open_frame 2*POLY_BYTES
    adiw    YL, FRAME                   ; Y walks up the product, X up a, and Z stays at b
    movw    XL, ARG2
    movw    ZL, ARG3
    clear_bytes POLY_SUM, POLY_BYTES
    ldi     POLY_ROWS, POLY_BYTES

.Lpoly_row:
    ld      POLY_FACTOR, X+
    poly_by_byte 0
    lds     TEMP, POLY_LOW
    eor     TEMP, POLY_SUM
    st      Y+, TEMP
    lds     POLY_SUM, POLY_HIGH
    .set    .Lcolumn, 1
    .rept   POLY_BYTES - 1
    poly_by_byte .Lcolumn
    lds     TEMP, POLY_LOW
    eor     POLY_SUM+.Lcolumn-1, TEMP   ; joins the high half of the product before
    eor     POLY_SUM+.Lcolumn-1, POLY_SUM+.Lcolumn
    lds     POLY_SUM+.Lcolumn, POLY_HIGH
    .set    .Lcolumn, .Lcolumn + 1
    .endr
    dec     POLY_ROWS
    breq    .Lpoly_reduce
    rjmp    .Lpoly_row

.Lpoly_reduce:
    store_bytes POLY_SUM, POLY_BYTES, Y
    sbiw    YL, POLY_BYTES
    movw    ARG2, YL
    load_bytes ARG1, 2, Y, 2*POLY_BYTES ; r, which lies just above the frame
    call    sect163r2_reduce_paper
    close_frame 2*POLY_BYTES-FRAME
    pop_pairs YL, ARG1
    pop_saved
    ret
end_routine sect163r2_fmul_8x8

.endif
