; Multiples of G, by the comb of lib/comb.inc, in the workspace. All of it takes constant time, and
; changes every register, and RAMPZ.
;
; An addition of B to A fails if A = B, and A = -B would leave infinity for the next one. The
; table's generator checks that no scalar below n meets either case, but for k = 0 in the last
; addition, whose sum is rightly infinity.

.include "lib/comb.inc"
.include "int256/signed-bits.S"
.include "secp256r1/affine.inc"
.include "secp256r1/order.S"
.include "secp256r1/points.inc"

.ifndef SECP256R1_COMB_INC
.set SECP256R1_COMB_INC, 1

; Turns the scalar in BITS, which is below n, into the comb's bits.
.macro secp256r1_comb_bits
    in_variant comb_shape, secp256r1_comb_table
    int256_recode BITS, secp256r1_order, SHAPE_BLOCKS*SHAPE_TEETH*SHAPE_COLUMNS
.endm

.macro secp256r1_comb_find table:req
    comb_find \table, SECP256R1_ENTRY_BYTES, BITS, POSITION, BLOCK
.endm

; (X2, Y2) = the entry that POSITION and BLOCK name.
.macro secp256r1_fetch_comb_code
    provide secp256r1_double
    secp256r1_places calls=1
in_variant subroutine, secp256r1_fetch_comb
    in_variant secp256r1_comb_find, secp256r1_comb_table
    secp256r1_fetch_addend int256_load
    ret
in_variant end_routine, secp256r1_fetch_comb
.endm

.macro secp256r1_comb_step step:req
    .ifc    \step, start
    secp256r1_start_sum
    .else
    .ifc    \step, add
    in_variant call, secp256r1_add_point
    .else
    in_variant call, secp256r1_\step
    .endif
    .endif
.endm

.macro secp256r1_provide_comb
    provide secp256r1_fetch_comb, secp256r1_add_point, secp256r1_leave
.endm

; (X1, Y1) = k G in plain form, for the k that the place `scalar` points at. It stands in the
; routine that owns the workspace.
.macro secp256r1_comb scalar:req
    int256_take BITS, \scalar
    secp256r1_comb_bits
    comb_walk POSITION, BLOCK, secp256r1_comb_step
    in_variant call, secp256r1_leave
.endm

.endif
