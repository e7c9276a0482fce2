; Tables of the odd multiples of two points, which verification keeps in its workspace. It is all
; for public values, and changes every register.
;
; An entry is (Y + X)/2, (Y - X)/2 and d T, and then Z. The first of a table has Z = 1. The small
; variant has no room for any other, and so stores no Z.

.include "ed25519/constants.S"
.include "ed25519/points.inc"
.include "lib/digits.S"

.ifndef ED25519_MULTIPLES_INC
.set ED25519_MULTIPLES_INC, 1

.macro ed25519_table_places calls:req
    ed25519_places \calls
    .if     IS_SMALL
    .set    ED25519_WINDOW, 2
    .set    MULTIPLE_BYTES, ED25519_ENTRY_BYTES
    .else
    .set    ED25519_WINDOW, 4
    .set    MULTIPLE_BYTES, ED25519_ENTRY_BYTES + F25519_BYTES
    .endif
    .set    ED25519_MULTIPLES, 1 << (ED25519_WINDOW - 2)    ; in each table
    places  F25519_BYTES/2, SHORT_SCALARS, SECOND_SHORT_SCALAR
    places  2*ED25519_MULTIPLES*MULTIPLE_BYTES, MULTIPLES
.endm

; pair = the address of entry number DIGIT_ENTRY in the table WHICH. Leaves Y = SP.
.macro ed25519_find_multiple pair:req
    recall  TEMP, WHICH
    sbrc    TEMP, 0
    subi    DIGIT_ENTRY, -ED25519_MULTIPLES
    find_item \pair, MULTIPLES, MULTIPLE_BYTES, DIGIT_ENTRY
.endm

; Keeps the point as entry number COUNT. Changes the addend, and FACTOR_F.
.macro ed25519_keep_multiple_code
    ed25519_table_places calls=1
in_variant subroutine, ed25519_keep_multiple
    f25519_butterfly HALF_SUM, HALF_DIFFERENCE, POINT_Y, POINT_X
    int256_load_place FACTOR_F, ed25519_half
    f25519_mul HALF_SUM, HALF_SUM, FACTOR_F
    f25519_mul HALF_DIFFERENCE, HALF_DIFFERENCE, FACTOR_F
    f25519_normalise_at HALF_SUM
    f25519_normalise_at HALF_DIFFERENCE
    int256_load_place FACTOR_F, ed25519_d
    f25519_mul SCALED_PRODUCT, FACTOR_E, FACTOR_H
    f25519_mul SCALED_PRODUCT, SCALED_PRODUCT, FACTOR_F
    recall  DIGIT_ENTRY, COUNT
    ed25519_find_multiple XL
    find_place ZL, HALF_SUM
    .rept   3
    call    int256_copy
    .endr
    .if     ED25519_MULTIPLES > 1
    find_place ZL, POINT_Z
    call    int256_copy
    .endif
    ret
in_variant end_routine, ed25519_keep_multiple
.endm

; Makes ready to add entry number DIGIT_ENTRY, or to subtract it if DIGIT_NEGATE says so. An
; addition uses the point's Z only as a factor of the addend's, so here it becomes their product.
.macro ed25519_fetch_multiple_code
    ed25519_table_places calls=1
in_variant subroutine, ed25519_fetch_multiple
    mov     ARG2, DIGIT_ENTRY
    ed25519_find_multiple ZL
    ed25519_fetch_addend int256_copy
    .if     ED25519_MULTIPLES > 1
    tst     ARG2
    breq    .Laffine\@
    point_at POINT_Z, POINT_Z
    in_variant call, f25519_mul_kernel
.Laffine\@:
    .endif
    ret
in_variant end_routine, ed25519_fetch_multiple
.endm

.macro ed25519_fetch_entry number:req
    ldi     DIGIT_ENTRY, \number
    clr     DIGIT_NEGATE
    in_variant call, ed25519_fetch_multiple
.endm

.macro ed25519_keep_entry number:req
    ldi     ARG1, \number
    find_place YL
    std     Y+COUNT, ARG1
    in_variant call, ed25519_keep_multiple
.endm

; Fills the table WHICH from the affine point P, which ends as some odd multiple of itself. It
; stands in the routine that owns the workspace. The last entry holds 2 P until it is wanted.
.macro ed25519_fill_multiples
    ed25519_keep_entry 0
    .if     ED25519_MULTIPLES > 1
    in_variant call, ed25519_double
    ed25519_keep_entry ED25519_MULTIPLES-1
    ed25519_fetch_entry 0
    call    ed25519_start
    .set    .Lentry, 1
    .rept   ED25519_MULTIPLES - 1
    ed25519_fetch_entry ED25519_MULTIPLES-1
    in_variant call, ed25519_add
    ed25519_keep_entry .Lentry
    .set    .Lentry, .Lentry + 1
    .endr
    .endif
.endm

.endif
