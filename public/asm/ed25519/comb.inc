; Multiples of the base point B, by the comb of lib/comb.inc, in the caller's workspace. All of it
; takes constant time, and changes every register, and RAMPZ.

.include "lib/comb.inc"
.include "int256/signed-bits.S"
.include "ed25519/order.S"
.include "ed25519/points.inc"

.ifndef ED25519_COMB_INC
.set ED25519_COMB_INC, 1

; Turns the scalar in BITS, which may be any 32 bytes, into the comb's bits.
.macro ed25519_comb_bits
    in_variant comb_shape, ed25519_comb_table
    int256_recode BITS, ed25519_order, SHAPE_BLOCKS*SHAPE_TEETH*SHAPE_COLUMNS
.endm

.macro ed25519_comb_find table:req
    comb_find \table, ED25519_ENTRY_BYTES, BITS, POSITION, BLOCK
.endm

; The addend = the entry that POSITION and BLOCK name.
.macro ed25519_fetch_comb_code
    provide ed25519_double, ed25519_add
    ed25519_places calls=1
in_variant subroutine, ed25519_fetch_comb
    in_variant ed25519_comb_find, ed25519_comb_table
    ed25519_fetch_addend int256_load
    ret
in_variant end_routine, ed25519_fetch_comb
.endm

.macro ed25519_comb_step step:req
    .ifc    \step, start
    call    ed25519_start
    .else
    in_variant call, ed25519_\step
    .endif
.endm

; The point = k B, for the scalar in BITS. It stands in the routine that owns the workspace.
.macro ed25519_comb
    ed25519_comb_bits
    comb_walk POSITION, BLOCK, ed25519_comb_step
.endm

.endif
