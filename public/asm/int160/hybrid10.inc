; Hybrid multiplication with column width 10, for any way of handling the carries within a row.
;
; Cut each operand into two chunks of ten bytes. A chunk of a times a chunk of b is a block of ten
; rows, and the four blocks fall into three columns:
;
;     column 0    a_low * b_low                        bytes  0 to 19 of r
;     column 1    a_low * b_high, a_high * b_low       bytes 10 to 29
;     column 2    a_high * b_high                      bytes 20 to 39
;
; A column's accumulator has twenty bytes, and cannot share the registers with ten bytes of a.
; But a row touches only eleven. So the registers hold a window, WIN0 to WIN10, that slides up a
; byte with each row, and what lies outside the window waits in r.
;
; No registers are left to stage products in, so each is added as soon as it is made, and its carry
; must outlive the next mul, which overwrites the flag. The files int160/mul-hybrid10*.S differ only
; in how they manage that.

.include "lib/abi.inc"
.include "lib/chains.inc"

.ifndef INT160_HYBRID10_INC
.set INT160_HYBRID10_INC, 1

.set HYBRID10_WIDTH, 10

; Names the registers. With PRODUCT, and X, Y and Z pointing at a, b and r, these are all 32.
.macro hybrid10_registers
    .irp    byte, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
    .set    WIN\byte, 2 + \byte
    .endr
    .irp    byte, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
    .set    A\byte, 13 + \byte          ; ten bytes of a, held for two blocks
    .endr
    .set    B_BYTE, 23                  ; one byte of b, held for a row
    .set    ROW_CARRY, 24               ; what one product hands on to the next
    .set    MUL_ZERO, 25                ; stands in for ZERO, which mul overwrites
    .set    COLUMN_CARRY, XL            ; X is free once all of a has been loaded
.endm

; Slides the window up a byte by renaming. The register just stored becomes the new top.
.macro hybrid10_slide_window
    .set    .Lstored, WIN0
    .set    WIN0, WIN1
    .set    WIN1, WIN2
    .set    WIN2, WIN3
    .set    WIN3, WIN4
    .set    WIN4, WIN5
    .set    WIN5, WIN6
    .set    WIN6, WIN7
    .set    WIN7, WIN8
    .set    WIN8, WIN9
    .set    WIN9, WIN10
    .set    WIN10, .Lstored
.endm

.macro hybrid10_load_chunk
    .irp    byte, A0, A1, A2, A3, A4, A5, A6, A7, A8, A9
    ld      \byte, X+
    .endr
.endm

; The usual row: the products from the lowest up, each overlapping the one before by a byte.
; The first has no carry to take, and the last leaves none.
.macro hybrid10_ascending_row product:req
    \product A0, WIN0, WIN1, first
    \product A1, WIN1, WIN2
    \product A2, WIN2, WIN3
    \product A3, WIN3, WIN4
    \product A4, WIN4, WIN5
    \product A5, WIN5, WIN6
    \product A6, WIN6, WIN7
    \product A7, WIN7, WIN8
    \product A8, WIN8, WIN9
    \product A9, WIN9, WIN10, last
.endm

; Adds (A9..A0) * the ten bytes at Y+from to the window. The low half of the sum is stored at Z+to,
; and the high half is left in WIN0 to WIN9.
.macro hybrid10_block row:req, product:req, from:req, to:req
    .set    .Lrow, 0
    .rept   HYBRID10_WIDTH
    ldd     B_BYTE, Y+\from+.Lrow
    clr     WIN10
    \row    \product
    std     Z+\to+.Lrow, WIN0
    hybrid10_slide_window
    .set    .Lrow, .Lrow + 1
    .endr
.endm

; The ten bytes at Z+offset = the window.
.macro hybrid10_store_window offset:req
    .irp    byte, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
    std     Z+\offset+\byte, WIN\byte
    .endr
.endm

; The window = the ten bytes at Z+offset.
.macro hybrid10_load_window offset:req
    .irp    byte, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
    ldd     WIN\byte, Z+\offset+\byte
    .endr
.endm

; (COLUMN_CARRY, the window) = the window + the ten bytes at Z+offset.
.macro hybrid10_add_to_window offset:req
    ldd     TEMP, Z+\offset
    add     WIN0, TEMP
    .irp    byte, 1, 2, 3, 4, 5, 6, 7, 8, 9
    ldd     TEMP, Z+\offset+\byte
    adc     WIN\byte, TEMP
    .endr
    clr     COLUMN_CARRY
    adc     COLUMN_CARRY, MUL_ZERO
.endm

; The whole body of a routine (r[40], a[20], b[20]).
; `product` names a macro (factor, low, high, place) that adds factor * B_BYTE to two window bytes.
; `row` names one that calls it ten times, to add (A9..A0) * B_BYTE to WIN0 to WIN10. A row finds
; WIN10 zero, so the sum is at most (2^80 - 1) * 256 and no carry leaves the window.
.macro hybrid10_multiply product:req, row=hybrid10_ascending_row
    hybrid10_registers
    push_saved
    push_pairs YL
    movw    ZL, ARG1
    movw    XL, ARG2
    movw    YL, ARG3
    clr     MUL_ZERO
    clear_bytes WIN0, HYBRID10_WIDTH

    hybrid10_load_chunk
    hybrid10_block \row, \product, 0, 0         ; column 0: a_low * b_low

    hybrid10_block \row, \product, 10, 10       ; column 1: a_low * b_high
    hybrid10_store_window 20                    ; set the column's high half aside
    hybrid10_load_window 10                     ; and go back to its low half
    hybrid10_load_chunk
    hybrid10_block \row, \product, 0, 10        ; column 1: a_high * b_low
    hybrid10_add_to_window 20                   ; the high half rejoins, with a carry for byte 30

    hybrid10_block \row, \product, 10, 20       ; column 2: a_high * b_high
    add     WIN0, COLUMN_CARRY                  ; the window has now reached byte 30
    .irp    byte, WIN1, WIN2, WIN3, WIN4, WIN5, WIN6, WIN7, WIN8, WIN9
    adc     \byte, MUL_ZERO
    .endr
    hybrid10_store_window 30

    clr     ZERO
    pop_pairs YL
    pop_saved
    ret
.endm

.endif
