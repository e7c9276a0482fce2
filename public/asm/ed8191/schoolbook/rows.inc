; The table of the product without a multiplier (see fmul-nomul.S): eight rows,
;
;     row(c2, c1, c0) = (t^3 + c2 t^2 + c1 t + c0) b,   each c being 0 or 1.
;
; So entry j of a row is b[j-3] + c2 b[j-2] + c1 b[j-1] + c0 b[j] mod p, where b[-1] means 2 b[12],
; and so on. Rows are 32 bytes apart, and the table starts at a multiple of 256. The low byte of
; a row's address is therefore just c2, c1 and c0, in bits 7, 6 and 5.

.include "ed8191/schoolbook/common.inc"

.ifndef ED8191_SCHOOLBOOK_ROWS_INC
.set ED8191_SCHOOLBOOK_ROWS_INC, 1

.set SCHOOLBOOK_ROW_BIT, 5              ; where c0 is in a row's address
.set SCHOOLBOOK_ROW_STRIDE, 1 << SCHOOLBOOK_ROW_BIT
.set SCHOOLBOOK_TABLE_BYTES, 7 * SCHOOLBOOK_ROW_STRIDE + ED8191_ELEMENT_BYTES

; Four coefficients of b and their negatives stay in two rings of registers. This names b[j]'s.
.macro schoolbook_neighbour j:req
    .set    PLUS, PLUSES + 2 * ((\j + 4) % 4)
    .set    MINUS, MINUSES + 2 * ((\j + 4) % 4)
.endm

; Brings b[j] into the rings from Y, for j from -3 to 12.
.macro schoolbook_fetch j:req
    schoolbook_neighbour \j
    mersenne_load PLUS, Y, (\j+ED8191_M)%ED8191_M
    .if     \j < 0                      ; doubling modulo p rotates the 13 bits
    cp      HALF_P_HIGH, PLUS+1
    rol     PLUS
    rol     PLUS+1
    andi    PLUS+1, hi8(ED8191_P)
    .endif
    .if     \j > -3                     ; b[-3] only ever starts a sum
    movw    MINUS, MODULUS
    mersenne_sub MINUS, PLUS
    .endif
.endm

; ENTRY = ENTRY - pair mod p, for ENTRY below p and a pair of at most p.
.macro schoolbook_take pair:req
    mersenne_sub ENTRY, \pair
    brcc    .Lreduced\@
    add_to_pair ENTRY, ED8191_P
.Lreduced\@:
.endm

; Goes from entry j of row `from` to that of row `to`, which differs in one c, and stores it.
; A term is added by subtracting its negative, so that the borrow says when to reduce.
.macro schoolbook_entry j:req, from:req, to:req
    .set    .Lchanged, \from ^ \to
    .if     .Lchanged
    schoolbook_neighbour \j-(.Lchanged>>1)
    .if     \to > \from
    schoolbook_take MINUS
    .else
    schoolbook_take PLUS
    .endif
    .endif
    .if     .Lchanged != 1              ; std reaches two rows from one Z
    ldi     ZL, (\to & 6) * SCHOOLBOOK_ROW_STRIDE
    .endif
    std     Z + (\to & 1) * SCHOOLBOOK_ROW_STRIDE + 2 * \j, ENTRY
    std     Z + (\to & 1) * SCHOOLBOOK_ROW_STRIDE + 2 * \j + 1, ENTRY+1
.endm

; Fills the table at 256 ZH from the element at Y. Every entry is below p. The rows are visited in
; Gray code order, so that each entry is one step from the last.
.macro schoolbook_fill_rows
    set_pair MODULUS, ED8191_P
    ldi     HALF_P_HIGH, hi8(ED8191_P / 2)
    schoolbook_fetch -3
    schoolbook_fetch -2
    schoolbook_fetch -1

    .set    .Lj, 0
    .rept   ED8191_M
    schoolbook_fetch .Lj
    schoolbook_neighbour .Lj-3
    .set    ENTRY, PLUS                 ; this is b[j-3]'s last use
    .set    .Lrow, 0
    .irp    next, 0b000, 0b001, 0b011, 0b010, 0b110, 0b111, 0b101, 0b100
    schoolbook_entry .Lj, .Lrow, \next
    .set    .Lrow, \next
    .endr
    .set    .Lj, .Lj + 1
    .endr
.endm

.endif
