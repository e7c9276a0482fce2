; Solinas's joint sparse form, and its table, as a method for glv/pmul.inc.
;
; The digits are -1, 0 and 1. Of any three columns one is zero, and on average half are. A column is
; stored as 3 d1 + d2, so its size is the number of an entry:
;
;     1  lambda P        2  P - lambda P        3  P        4  P + lambda P
;
; lambda (x, y) = (beta x, y), where beta is a cube root of 1 mod p. The three roots sum to 0, so
; P + lambda P = -lambda^2 P = (-x - beta x, -y). Only entry 2 takes a point addition.

.include "glv/workspace.inc"

.ifndef GLV_JSF_INC
.set GLV_JSF_INC, 1

; digit = 0 for an even window, or else whichever of 1 and -1 leaves a multiple of 4. But if the
; other row must have a digit in the next column, and this one would in the column after, the
; opposite digit brings the two together.
.macro glv_jsf_digit digit:req, window:req, other:req
    clr     \digit
    sbrc    \window, 0
    ldi     \digit, 1
    sbrc    \window, 1
    neg     \digit
    mov     ZL, \other
    andi    ZL, 3
    cpi     ZL, 2
    brne    .Lglv_chosen\@
    mov     ZL, \window
    inc     ZL
    sbrc    ZL, 2                       ; 3 or 5 mod 8
    neg     \digit
.Lglv_chosen\@:
.endm

.macro glv_jsf_rule
    glv_jsf_digit DIGIT1, WINDOW1, WINDOW2
    glv_jsf_digit DIGIT2, WINDOW2, WINDOW1
    mov     COLUMN, DIGIT2
    .rept   3
    add     COLUMN, DIGIT1
    .endr
.endm

.macro glv_jsf_places
    places  POINT_BYTES, ENTRY1, ENTRY2, ENTRY3, ENTRY4
.endm

; Fills the table and ZT from P = (X1, Y1). Its x is not 0, as such a point has order 3. So nor is
; H.
.macro glv_jsf_table curve:req
    glv_load_constant Z1, \curve\()_beta                    ; to P, add -lambda P = (beta x, -y)
    glv_mul T1, X1, Z1                  ; T1 = beta x
    glv_sub T1, T1, X1                  ; T1 = beta x - x = H
    glv_sub T2, NOUGHT, Y1              ; T2 = -y
    glv_sub T2, T2, Y1                  ; T2 = -2 y = D
    glv_copy ZT, T1
    glv_co_z_formula
    glv_copy ENTRY2, X3, POINT_BYTES
    glv_copy ENTRY3, T3, POINT_BYTES

    glv_mul ENTRY1, T3, Z1              ; x1 = beta x3
    glv_copy ENTRY1+GLV_BYTES, T4
    glv_sub ENTRY4, NOUGHT, T3          ; x4 = -x3
    glv_sub ENTRY4, ENTRY4, ENTRY1      ; x4 = -x3 - beta x3
    glv_sub ENTRY4+GLV_BYTES, NOUGHT, T4                    ; y4 = -y3
.endm

; (X2, Y2) = the point for the column in ARG1, which is not zero.
.macro glv_jsf_fetch
    glv_split_sign ARG1
    find_item ZL, TABLE-POINT_BYTES, POINT_BYTES, ARG1
    clr     ZERO
    glv_copy_from_z X2, POINT_BYTES, ld, 4
    glv_apply_sign
.endm

.endif
