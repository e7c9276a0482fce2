; Small loops over a number of 32 bytes at X, for the work between kernels.
;
; Each leaves X just above the number, and Z just above whatever it read there. They change r0 and
; r18 to r20, and take constant time.

.include "lib/abi.inc"
.include "lib/flash.inc"
.include "lib/workspace.inc"

.ifndef INT256_NUMBERS_S
.set INT256_NUMBERS_S, 1

.set INT256_BYTES, 32
.set INT256_LEFT, 18
.set INT256_MASK, 19
.set INT256_BYTE, 20

; Points Z at a constant in flash. Leaves the flags alone.
.macro int256_constant name:req
    set_pair ZL, \name
    select_flash_page INT256_LEFT, \name
.endm

; The next three are for places in a workspace.

.macro int256_copy_place to:req, from:req
    find_place XL, \to
    find_place ZL, \from
    call    int256_copy
.endm

.macro int256_load_place place:req, constant:req
    find_place XL, \place
    int256_constant \constant
    call    int256_load
.endm

; `value` is below 256.
.macro int256_set_place place:req, value:req
    find_place XL, \place
    ldi     INT256_BYTE, \value
    call    int256_set
.endm

; Copies the number that the place `pointer` points at, or the one `offset` bytes above it.
.macro int256_take place:req, pointer:req, offset=0
    recall  ZL, \pointer, 2
    add_to_pair ZL, \offset
    find_place XL, \place
    call    int256_copy
.endm

; The opposite.
.macro int256_give pointer:req, offset:req, place:req
    recall  XL, \pointer, 2
    add_to_pair XL, \offset
    find_place ZL, \place
    call    int256_copy
.endm

.macro int256_transfer load:req
    ldi     INT256_LEFT, INT256_BYTES / 4
.Ltransfer\@:
    .rept   4
    \load   TEMP, Z+
    st      X+, TEMP
    .endr
    dec     INT256_LEFT
    brne    .Ltransfer\@
.endm

; The number = the one at Z.
subroutine int256_copy
    int256_transfer ld
    ret
end_routine int256_copy

; The number = the constant at Z.
subroutine int256_load
    int256_transfer read_flash
    ret
end_routine int256_load

; The number = INT256_BYTE.
subroutine int256_set
    ldi     INT256_LEFT, INT256_BYTES
.Lint256_set:
    st      X+, INT256_BYTE
    ldi     INT256_BYTE, 0
    dec     INT256_LEFT
    brne    .Lint256_set
    ret
end_routine int256_set

; Sets the Z flag if the number is 0. Gathers all its bits in INT256_BYTE.
subroutine int256_test
    ldi     INT256_LEFT, INT256_BYTES
    clr     INT256_BYTE
.Lint256_test:
    ld      TEMP, X+
    or      INT256_BYTE, TEMP
    dec     INT256_LEFT
    brne    .Lint256_test
    tst     INT256_BYTE
    ret
end_routine int256_test

.endif
