; int256_reverse: copies 32 bytes from Z to X in the opposite order. They must not overlap.
;
; P-256's numbers travel with their highest byte first, and the routines want the lowest. Leaves both
; pointers just above their numbers, and changes r0 and r18.

.include "int256/numbers.S"

.ifndef ARDUINO_BYTE_ORDER_S
.set ARDUINO_BYTE_ORDER_S, 1

subroutine int256_reverse
    adiw    ZL, INT256_BYTES
    ldi     INT256_LEFT, INT256_BYTES
.Lint256_reverse:
    ld      TEMP, -Z
    st      X+, TEMP
    dec     INT256_LEFT
    brne    .Lint256_reverse
    adiw    ZL, INT256_BYTES
    ret
end_routine int256_reverse

; These two are int256_take and int256_give, with the order reversed.

.macro take_reversed place:req, pointer:req
    recall  ZL, \pointer, 2
    find_place XL, \place
    call    int256_reverse
.endm

.macro give_reversed pointer:req, place:req
    recall  XL, \pointer, 2
    find_place ZL, \place
    call    int256_reverse
.endm

; Opens a workspace whose first places are 2 bytes each, and keeps so many arguments in them.
.macro keep_arguments limit:req, count:req, first=FIRST_SAVED
    open_workspace \limit, \first
    .set    .Largument, 0
    .rept   \count
    store_bytes ARG1-2*.Largument, 2, Y, FRAME+2*.Largument
    .set    .Largument, .Largument + 1
    .endr
.endm

.endif
