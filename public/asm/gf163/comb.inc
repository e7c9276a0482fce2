; The comb method of multiplying polynomials: Algorithm 2.7 of Kumar's thesis, with bytes as words.
;
;     C = 0
;     for j = 0 to 7:                       a pass
;         for i = 0 to 20:                  a row
;             if bit j of b[i] is set: C = C + A x^(8 i)
;         A = A x
;
; Multiplying by x^(8 i) only changes which bytes are added, so A is shifted 7 times and not 162.
;
; Row i touches bytes i to i + 21 of C. They are a window in 22 registers. From one row to the next
; its lowest byte is stored, and that register takes the new highest, so the rows are written out.
; Adding a byte of A then takes a load and an eor, where C in memory would take 5 cycles or more.
; The four registers left over hold the lowest bytes of A, which need no load at all.

.include "gf163/field.inc"
.include "lib/chains.inc"

.ifndef GF163_COMB_INC
.set GF163_COMB_INC, 1

.set GF163_ROW_BYTES, 22                ; A x^7 has degree below 170
.set GF163_HELD_BYTES, 4

; The frame, from Y. Byte k of A is at GF163_COMB_A + k, unless it is held in a register.
.set GF163_COMB_C, FRAME
.set GF163_COMB_A, GF163_COMB_C + GF163_PRODUCT_USED - GF163_HELD_BYTES
.set GF163_COMB_R, GF163_COMB_A + GF163_ROW_BYTES
.set GF163_COMB_FRAME, GF163_COMB_R + 2 - FRAME

; Applies `action` to each k from `first` up to, but not including, `limit`.
.macro gf163_for_bytes action:req, first:req, limit:req
    .set    .Leach, \first
    .rept   (\limit) - (\first)
    \action .Leach
    .set    .Leach, .Leach + 1
    .endr
.endm

.macro gf163_clear_c k:req
    std     Y+GF163_COMB_C+\k, ZERO
.endm

.macro gf163_load_c k:req
    ldd     WINDOW+(\k)%GF163_ROW_BYTES, Y+GF163_COMB_C+\k
.endm

.macro gf163_store_c k:req
    std     Y+GF163_COMB_C+\k, WINDOW+(\k)%GF163_ROW_BYTES
.endm

.macro gf163_copy_a k:req
    ldd     TEMP, Z+\k
    std     Y+GF163_COMB_A+\k, TEMP
.endm

; Byte ROW + k of C += byte k of A.
.macro gf163_add_a k:req
    .if     \k < GF163_HELD_BYTES
    eor     WINDOW+(ROW+\k)%GF163_ROW_BYTES, HELD+\k
    .elseif ROW + \k < GF163_PRODUCT_USED
    ldd     TEMP, Y+GF163_COMB_A+\k
    eor     WINDOW+(ROW+\k)%GF163_ROW_BYTES, TEMP
    .endif
.endm

; Shifts byte k of A up by one place, through the carry flag.
.macro gf163_shift_a k:req
    .if     \k < GF163_HELD_BYTES
    rol     HELD+\k
    .else
    ldd     TEMP, Y+GF163_COMB_A+\k
    rol     TEMP
    std     Y+GF163_COMB_A+\k, TEMP
    .endif
.endm

; Adds A to the window if this pass's bit of b[ROW] is set, and slides the window up a byte.
.macro gf163_comb_row
    ldd     TEMP, Z+ROW
    and     TEMP, TOOTH
    breq    .Lslide\@
    gf163_for_bytes gf163_add_a, 0, GF163_ROW_BYTES
.Lslide\@:
    gf163_store_c ROW
    .if     ROW + GF163_ROW_BYTES < GF163_PRODUCT_USED
    gf163_load_c ROW+GF163_ROW_BYTES
    .endif
.endm

; Begins a routine (r, a, b). Leaves a b in the 41 bytes at Y+GF163_COMB_C, and r in ARG1.
.macro gf163_comb_begin
    .set    TOOTH, ZERO                 ; 2^j. Its eighth shift makes it zero again
    .set    WINDOW, 2                   ; byte k of C is in WINDOW + k mod 22
    .set    HELD, 24
    push_saved
    push_pairs YL
    open_frame GF163_COMB_FRAME
    store_bytes ARG1, 2, Y, GF163_COMB_R

    movw    ZL, ARG2                    ; A = a
    load_bytes HELD, GF163_HELD_BYTES, Z
    gf163_for_bytes gf163_copy_a, GF163_HELD_BYTES, GF163_ELEMENT_BYTES
    std     Y+GF163_COMB_A+GF163_ELEMENT_BYTES, ZERO
    movw    ZL, ARG3

    clear_bytes WINDOW, GF163_ROW_BYTES ; C = 0
    gf163_for_bytes gf163_clear_c, GF163_ROW_BYTES, GF163_PRODUCT_USED
    inc     TOOTH
    rjmp    .Lrows\@

.Lpass\@:
    gf163_for_bytes gf163_shift_a, 0, GF163_ROW_BYTES ; A = A x. The lsl below left no carry
    gf163_for_bytes gf163_load_c, 0, GF163_ROW_BYTES
.Lrows\@:
    .set    ROW, 0
    .rept   GF163_ELEMENT_BYTES
    gf163_comb_row
    .set    ROW, ROW + 1
    .endr
    gf163_for_bytes gf163_store_c, GF163_ELEMENT_BYTES, GF163_PRODUCT_USED
    lsl     TOOTH
    breq    .Ldone\@
    rjmp    .Lpass\@
.Ldone\@:
    load_bytes ARG1, 2, Y, GF163_COMB_R
.endm

; Ends that routine.
.macro gf163_comb_end
    close_frame GF163_COMB_FRAME
    pop_pairs YL
    pop_saved
    ret
.endm

.endif
