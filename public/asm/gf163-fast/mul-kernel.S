; gf163_mul_kernel: r at r24:r25, a at Y, b at Z. Called only from assembly.
;
; r = a * b mod f.
; Changes:  every register and flag. r1 need not be zero.
; Stack:    360 bytes, with its return address.
; Aliasing: r may be a or b, and a may be b; r is written last.
; Timing:   constant. There is no branch, and the chip has no cache to betray a table's index.
;
; Lopez and Dahab's comb. Each nibble of b picks a multiple of a from a table, to be added in at
; the nibble's byte. One pass takes the high nibbles, its sum is multiplied by x^4, and another
; takes the low nibbles.
;
; A row touches 21 bytes of the sum, and the next row all but one of the same. So byte k of the sum
; lives in register k mod 21 of a window, and nothing is ever moved. The first pass goes upwards,
; and pushes each byte that it leaves behind. The second comes back down, and pops them. Each byte
; that it leaves behind is folded modulo f into bytes that are still in the window, so it ends with
; the reduced product in registers.

.include "gf163-fast/multiples.inc"

.ifndef GF163_MUL_KERNEL_S
.set GF163_MUL_KERNEL_S, 1

.set COMB_WINDOW, 2                     ; r2 to r22
.set COMB_STRIDE, 23                    ; constants for mul, which shifts a byte in two cycles
.set COMB_TIMES_X3, 24
.set COMB_TIMES_X4, 25

; symbol = the register that holds a byte of the sum.
.macro gf163_sum_byte symbol:req, byte:req
    .set    \symbol, COMB_WINDOW + (\byte) % GF163_FAST_BYTES
.endm

; Z = the table's entry for ZL's low nibble, less FRAME.
.macro gf163_find_entry
    andi    ZL, 0x0F
    mul     ZL, COMB_STRIDE
    movw    ZL, YL
    add     ZL, PRODUCT_LOW
    adc     ZH, PRODUCT_HIGH
.endm

; Adds the entry at Z to the sum, from byte `row` up. The top `fresh` bytes hold nothing yet.
.macro gf163_add_row row:req, fresh=0
    .set    .Lbyte, 0
    .rept   GF163_FAST_BYTES
    gf163_sum_byte .Lsum, \row+.Lbyte
    .if     .Lbyte < GF163_FAST_BYTES - \fresh
    ldd     TEMP, Z+FRAME+.Lbyte
    eor     .Lsum, TEMP
    .else
    ldd     .Lsum, Z+FRAME+.Lbyte
    .endif
    .set    .Lbyte, .Lbyte + 1
    .endr
.endm

; A row of the first pass. It completes byte `row` of that pass's sum.
.macro gf163_high_row row:req, fresh:req
    ld      ZL, X+
    swap    ZL
    gf163_find_entry
    gf163_add_row \row, \fresh
    gf163_sum_byte .Lsum, \row
    push    .Lsum
.endm

; Multiplies bytes 20 to 39 of the sum by x^4. Those on the stack wait until they are popped.
.macro gf163_shift_window
    .set    .Lbyte, 39
    .rept   20
    gf163_sum_byte .Lsum, .Lbyte
    gf163_sum_byte .Labove, .Lbyte+1
    mul     .Lsum, COMB_TIMES_X4
    mov     .Lsum, PRODUCT_LOW
    .if     .Lbyte == 39
    mov     .Labove, PRODUCT_HIGH
    .else
    eor     .Labove, PRODUCT_HIGH
    .endif
    .set    .Lbyte, .Lbyte - 1
    .endr
.endm

; Adds byte * factor to the two bytes of the sum that the current row begins with.
.macro gf163_add_shifted byte:req, factor:req
    mul     \byte, \factor
    eor     .Lsum, PRODUCT_LOW
    eor     .Labove, PRODUCT_HIGH
.endm

; Folds `top`, which is byte `row` + 20 of the sum, in at byte `row`, by
;
;     x^160 = x^4 + x^3 + 1 + x^-3 mod f.
;
; The first pass's byte `row` needs the same factor x^4, so the two share a mul. Afterwards `top`
; begins byte `row` - 1, with the bits that x^-3 moved there.
.macro gf163_fold row:req, top:req
    gf163_sum_byte .Lsum, \row
    gf163_sum_byte .Labove, \row+1
    .if     \row < 20
    pop     ZL
    eor     ZL, \top
    gf163_add_shifted ZL, COMB_TIMES_X4
    .else
    gf163_add_shifted \top, COMB_TIMES_X4
    .endif
    gf163_add_shifted \top, COMB_TIMES_X3
    eor     .Lsum, \top
    ldi     ZL, 1 << 5                  ; x^-3 is x^5 in the byte below
    mul     \top, ZL
    eor     .Lsum, PRODUCT_HIGH
    .if     \row
    mov     \top, PRODUCT_LOW
    .endif
.endm

; A row of the second pass. It completes byte `row` + 20 of the product.
.macro gf163_low_row row:req
    .if     \row == 20
    ld      ZL, X
    .else
    ld      ZL, -X
    .endif
    gf163_find_entry
    gf163_add_row \row
    gf163_sum_byte .Ltop, \row+20
    .if     \row
    gf163_fold \row, .Ltop
    .else
    mov     ZH, .Ltop                   ; bits 160 to 162 stay
    andi    ZH, 0xFF-GF163_FAST_TOP_BITS
    eor     .Ltop, ZH
    gf163_fold 0, ZH
    .endif
.endm

subroutine gf163_mul_kernel
    push_pairs ARG1
    movw    XL, ZL
    movw    ZL, YL
    open_frame GF163_TABLE_BYTES
    gf163_make_table
    ldi     COMB_STRIDE, GF163_FAST_BYTES
    ldi     COMB_TIMES_X3, 1 << 3
    ldi     COMB_TIMES_X4, 1 << 4

    gf163_high_row 0, GF163_FAST_BYTES
    .set    .Lrow, 1
    .rept   19                          ; byte 20 of b has no high nibble
    gf163_high_row .Lrow, 1
    .set    .Lrow, .Lrow + 1
    .endr

    gf163_shift_window

    .rept   GF163_FAST_BYTES
    gf163_low_row .Lrow
    .set    .Lrow, .Lrow - 1
    .endr

    close_frame GF163_TABLE_BYTES
    pop_pairs ZL
    store_bytes COMB_WINDOW, GF163_FAST_BYTES, Z
    ret
end_routine gf163_mul_kernel

.endif
