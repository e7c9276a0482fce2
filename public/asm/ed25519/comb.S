; The comb for multiples of the base point B. All of it works in its caller's workspace, takes
; constant time, and may change every register, and RAMPZ. Which entries are read depends on the
; scalar.
;
; An odd k below 2^256 is a sum of 256 powers of 2, each with a sign: + where (k - 1)/2 + 2^255 has
; a one. Those bits are cut into 4 blocks of 8 bytes. A comb with 8 teeth takes the same bit from
; each byte of a block, and the table holds the multiple of B that each such pattern stands for. So
;
;     k B = the sum over columns j of 2^j (the four blocks' entries for column j),
;
; which takes 7 doublings and 31 additions. A pattern and its opposite give opposite points, so only
; those whose top tooth is + are stored. This is Hamburg's signed form of Lim and Lee's comb.

.include "lib/flash.inc"
.include "ed25519/comb-table.S"
.include "ed25519/points.S"

.ifndef ED25519_COMB_S
.set ED25519_COMB_S, 1

.set ED25519_BLOCKS, 4
.set ED25519_ENTRY_BYTES, 3 * F25519_BYTES

ed25519_places calls=1

; Turns the bits in PATTERNS into patterns, where they are: byte j of a block gets bit j of all
; eight.

.set GATHERED, 2                        ; a register for each column
.set BYTE, 16
.set TEETH_LEFT, 17
.set BLOCKS_LEFT, 18

subroutine ed25519_comb_patterns
    find_place ZL, PATTERNS
    movw    XL, ZL
    ldi     BLOCKS_LEFT, ED25519_BLOCKS
.Led25519_block:
    ldi     TEETH_LEFT, 8
.Led25519_tooth:
    ld      BYTE, X+
    .irp    column, 0, 1, 2, 3, 4, 5, 6, 7
    lsr     BYTE
    ror     GATHERED+\column
    .endr
    dec     TEETH_LEFT
    brne    .Led25519_tooth
    store_bytes GATHERED, 8, Z
    adiw    ZL, 8
    dec     BLOCKS_LEFT
    brne    .Led25519_block
    ret
end_routine ed25519_comb_patterns

; Fetches the entry that has ENTRIES_LEFT after it: four for each column, and one from each block.

.set PATTERN, 16
.set BLOCK, 17
.set COLUMN, 18
.set FACTOR, 19
.set OFFSET, 20
.set PAGE, 21                           ; bits 16 and up of the address in flash
.set ROUNDS_LEFT, 22

.macro ed25519_fetch_element
    ldi     ROUNDS_LEFT, F25519_BYTES / 8
.Lfetch\@:
    .rept   8
    read_flash TEMP, Z+
    st      X+, TEMP
    .endr
    dec     ROUNDS_LEFT
    brne    .Lfetch\@
.endm

subroutine ed25519_fetch_comb
    recall  COLUMN, ENTRIES_LEFT
    mov     BLOCK, COLUMN
    andi    BLOCK, ED25519_BLOCKS - 1
    lsr     COLUMN
    lsr     COLUMN
    find_item ZL, PATTERNS, 8, BLOCK
    f25519_move_on ZL, COLUMN
    ld      PATTERN, Z
    cpi     PATTERN, 0x80
    sbc     OFFSET, OFFSET              ; all ones if the top tooth is -
    eor     PATTERN, OFFSET
    andi    OFFSET, F25519_BYTES
    std     Y+SWAPPED, OFFSET

    subi    PATTERN, 0x80
    ldi     FACTOR, ED25519_ENTRY_BYTES
    mul     PATTERN, FACTOR
    movw    ZL, PRODUCT
    ldi     FACTOR, hi8(128 * ED25519_ENTRY_BYTES)
    mul     BLOCK, FACTOR
    add     ZH, PRODUCT_LOW
    add_flash_address PAGE, ed25519_comb_table
    find_place XL, HALF_SUM
    f25519_move_on XL, OFFSET
    ed25519_fetch_element
    find_place XL, HALF_DIFFERENCE
    sub     XL, OFFSET
    sbc     XH, ZERO
    ed25519_fetch_element
    find_place XL, SCALED_PRODUCT
    ed25519_fetch_element
    ret
end_routine ed25519_fetch_comb

; The point = k B, for the bits in PATTERNS. It stands in the routine that owns the workspace.
.macro ed25519_comb
    call    ed25519_comb_patterns
    ldi     ARG1, 8 * ED25519_BLOCKS - 1
    find_place YL
    std     Y+ENTRIES_LEFT, ARG1
    call    ed25519_fetch_comb
    call_kernel f25519_sub_kernel, POINT_X, HALF_SUM, HALF_DIFFERENCE
    f25519_normalise_at POINT_X
    call_kernel f25519_add_kernel, POINT_Y, HALF_SUM, HALF_DIFFERENCE
    f25519_normalise_at POINT_Y
    find_place XL, POINT_X
    find_place ZL, FACTOR_E
    f25519_copy ARG1
    find_place ZL, FACTOR_H
    f25519_copy ARG1
    find_place ZL, POINT_Z
    f25519_set_one ARG1

.Lcomb_entry\@:
    step_down ARG1, ENTRIES_LEFT, .Lcombed\@
    com     ARG1
    andi    ARG1, ED25519_BLOCKS - 1
    brne    .Lcomb_add\@
    call    ed25519_double              ; a new column begins
.Lcomb_add\@:
    call    ed25519_fetch_comb
    call    ed25519_add
    rjmp    .Lcomb_entry\@
.Lcombed\@:
.endm

.endif
