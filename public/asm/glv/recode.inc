; void <curve>_recode_<method>(int8_t columns[bits / 2 + 2], const int8_t halves[2][h]);
;
; Writes k1 and k2 in signed digits, lowest first, so that many columns are zero in both rows. A
; column with the digits d1 and d2 stands for the point d1 P + d2 lambda P. It is stored as a byte
; whose sign says whether to negate, and whose size says which point of the table to take.
;
; Aliasing: none.
; Timing:   variable.
;
; Each turn chooses two digits that leave both numbers even, takes them away, and halves. A rule
; looks at no more than three bits of each number, so only those and a carry are held in a window,
; and the other bits wait their turn.

.include "glv/places.inc"

.ifndef GLV_RECODE_INC
.set GLV_RECODE_INC, 1

; Loads a number's lowest byte: two bits into its window, and six to wait.
.macro glv_open_window window:req, waiting:req, offset:req
    ldd     \waiting, Y+\offset
    mov     \window, \waiting
    andi    \window, 3
    lsr     \waiting
    lsr     \waiting
.endm

.macro glv_admit_bit window:req, waiting:req
    sbrc    \waiting, 0
    subi    \window, -4
    lsr     \waiting
.endm

; `rule` is a macro that sets DIGIT1, DIGIT2 and COLUMN from the two windows. It may change Z.
.macro glv_define_recode name:req, rule:req
    .set    COLUMNS_LEFT, 17
    .set    WINDOW1, 18
    .set    WINDOW2, 19
    .set    WAITING1, 20
    .set    WAITING2, 21
    .set    DIGIT1, 22
    .set    DIGIT2, 23
    .set    BITS_LEFT, 24
    .set    COLUMN, 25

subroutine \name
    push    COLUMNS_LEFT
    push_pairs YL
    movw    XL, ARG1
    movw    YL, ARG2
    glv_open_window WINDOW1, WAITING1, 0
    glv_open_window WINDOW2, WAITING2, GLV_HALF_BYTES
    ldi     BITS_LEFT, 6
    ldi     COLUMNS_LEFT, GLV_COLUMNS
.Lglv_column\@:
    glv_admit_bit WINDOW1, WAITING1
    glv_admit_bit WINDOW2, WAITING2
    dec     BITS_LEFT
    brne    .Lglv_choose\@
    adiw    YL, 1
    ld      WAITING1, Y
    ldd     WAITING2, Y+GLV_HALF_BYTES
    ldi     BITS_LEFT, 8
.Lglv_choose\@:
    \rule
    st      X+, COLUMN
    sub     WINDOW1, DIGIT1
    asr     WINDOW1
    sub     WINDOW2, DIGIT2
    asr     WINDOW2
    dec     COLUMNS_LEFT
    brne    .Lglv_column\@
    pop_pairs YL
    pop     COLUMNS_LEFT
    ret
end_routine \name
.endm

.endif
