; Cuts a into windows, for the product without a multiplier (see fmul-nomul.S).
;
; Bit s of a[i] stands for 2^s t^i = t^(13 s + i), so call 13 s + i its position. The scan goes
; down from position 168. A 1 opens a window, which takes in the next three bits as c2, c1 and c0,
; and a 0 between windows is a gap. Each pushes one byte: a window the low byte of its row's address
; (see rows.inc), and a gap a byte with SCHOOLBOOK_GAP_BIT set. Three zeros below position 0 let
; the last window hang over, so the list always covers positions -3 to 168, the lowest on top.

.include "ed8191/schoolbook/rows.inc"

.ifndef ED8191_SCHOOLBOOK_WINDOWS_INC
.set ED8191_SCHOOLBOOK_WINDOWS_INC, 1

.set SCHOOLBOOK_POSITIONS, 13 * ED8191_M
.set SCHOOLBOOK_GAP_BIT, 0
.set SCHOOLBOOK_END_BIT, 1              ; set in the byte that lies under the list

; The code for each position has a fixed size, so that jumps to it can be computed.
.set SCHOOLBOOK_GAP_BYTES, 6
.set SCHOOLBOOK_WINDOW_BYTES, 18
.set SCHOOLBOOK_ONE_QUARTER, 127        ; 4 * 127 = 1 modulo 169

; Applies sbrc, sbrs or bst to the bit of a at a position.
.macro schoolbook_on_bit instruction:req, position:req
    .if     \position < 0
    \instruction ROW, 0                 ; a bit that is always 0
    .else
    .set    .Lbit, (\position) / ED8191_M
    \instruction A_BYTES + 2 * ((\position) % ED8191_M) + .Lbit / 8, .Lbit % 8
    .endif
.endm

; Pushes the list for the element in A_BYTES: at most 173 bytes. The program counter is the scan's
; only state, so no bit is ever shifted. The code is in two parts, each laid out so that a run of
; its own kind falls straight through: the gaps one position apart, and the windows four apart.
.macro schoolbook_push_windows
    ldi     GAP, 1 << SCHOOLBOOK_END_BIT
    push    GAP
    ldi     GAP, 1 << SCHOOLBOOK_GAP_BIT
    clr     ROW
    rjmp    .Lgaps\@

.Lwindows\@:                            ; 168, 164 ... 0, then 165 ... 1, 166 ... 2 and 167 ... 3
    .set    .Lposition, SCHOOLBOOK_POSITIONS - 1
    .rept   SCHOOLBOOK_POSITIONS
    .irp    c, 2, 1, 0
    schoolbook_on_bit bst, .Lposition-3+\c
    bld     ROW, SCHOOLBOOK_ROW_BIT + \c
    .endr
    push    ROW
    .if     .Lposition >= 4
    schoolbook_on_bit sbrs, .Lposition-4
    rjmp    .Lpadding\@ - SCHOOLBOOK_GAP_BYTES * (.Lposition - 4) - 2   ; to that gap's push
    .else
    rjmp    .Lpadding\@ + 2 * (3 - .Lposition)
    nop                                 ; never runs, but keeps the size
    .endif
    .set    .Lposition, (.Lposition + SCHOOLBOOK_POSITIONS - 4) % SCHOOLBOOK_POSITIONS
    .endr

.Lgaps\@:                               ; 168, 167 ... 0
    .set    .Lpassed, 0
    .rept   SCHOOLBOOK_POSITIONS
    .set    .Lrank, (.Lpassed * SCHOOLBOOK_ONE_QUARTER) % SCHOOLBOOK_POSITIONS
    schoolbook_on_bit sbrc, SCHOOLBOOK_POSITIONS-1-.Lpassed
    rjmp    .Lwindows\@ + SCHOOLBOOK_WINDOW_BYTES * .Lrank
    push    GAP
    .set    .Lpassed, .Lpassed + 1
    .endr

.Lpadding\@:
    .rept   3
    push    GAP
    .endr
.endm

.endif
