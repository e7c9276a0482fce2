; The comb of lib/comb.inc for multiples of G, with a table that leaves room on an Uno. Both
; subroutines work in their caller's workspace, take constant time, and may change every register.

.include "lib/comb.inc"
.include "secp160r1/fast/addend.inc"
.include "secp160r1/fast/odd-scalar.S"
.include "secp160r1/small/comb-table.S"

.ifndef SECP160R1_SMALL_COMB_S
.set SECP160R1_SMALL_COMB_S, 1

; The bits lie above the lowest digits of a second scalar, which a verification still needs.
.macro secp160r1_small_comb_places calls:req
    secp160r1_workspace \calls
    comb_shape secp160r1_comb_table_small
    begin_places DIGITS+SHAPE_COLUMNS
    places  SECP160R1_BYTES+1, COMB_BITS
    places  1, COMB_SIGN                ; all ones if the bits are those of n - k
.endm

secp160r1_small_comb_places calls=1

; Recodes the scalar at Z, from 0 to n - 1.
subroutine secp160r1_comb_bits
    find_place XL, COMB_BITS
    call    secp160r1_odd_scalar
    ldi     ARG2, 1 << (SHAPE_BLOCKS * SHAPE_TEETH * SHAPE_COLUMNS - 1 - 8 * SECP160R1_BYTES)
    st      X+, ARG2                    ; the +1 on top
    st      X, ARG1
    ret
end_routine secp160r1_comb_bits

; (X2, Y2) = the entry for column STEP, in the block that has SUBSTEP more above it.
subroutine secp160r1_fetch_comb_small
    comb_find secp160r1_comb_table_small, SECP160R1_ENTRY_BYTES, COMB_BITS, STEP, SUBSTEP
    find_place XL, COMB_SIGN
    ld      TEMP, X
    eor     DIGIT_NEGATE, TEMP
    secp160r1_fetch_addend read_flash, DIGIT_NEGATE, DIGIT_SCRATCH
    ret
end_routine secp160r1_fetch_comb_small

.endif
