; The comb's table: n * a for each polynomial n of degree below 4. An entry has degree below 166,
; so it fits in 21 bytes unreduced.
;
; The table is made seven bytes of every entry at a time. Then a slice of a and two running
; multiples fit in registers, and each entry costs one shift or one addition, and its stores.

.include "gf163-fast/element.inc"

.ifndef GF163_FAST_MULTIPLES_INC
.set GF163_FAST_MULTIPLES_INC, 1

.set GF163_TABLE_BYTES, 16 * GF163_FAST_BYTES

; A slice has eight registers. The lowest holds the byte below the seven, whose top bits shift in.
.set SLICE_BYTES, 7
.set SLICE_A, 2
.set SLICE_P, 10
.set SLICE_Q, 18

; Moves Y to an entry, from where displacements reach that one and the next two.
.macro gf163_reach entry:req
    add_to_pair YL, (\entry-.Lreached)*GF163_FAST_BYTES
    .set    .Lreached, \entry
.endm

.macro gf163_store_slice entry:req, slice:req
    store_bytes \slice+1, SLICE_BYTES, Y, FRAME+(\entry-.Lreached)*GF163_FAST_BYTES+.Lcolumn
.endm

; slice = slice + other, which is that entry.
.macro gf163_summed_entry entry:req, slice:req, other:req
    chain   eor, eor, \slice+.Lskip, \other+.Lskip, SLICE_BYTES+1-.Lskip
    gf163_store_slice \entry, \slice
.endm

; slice = slice * x, which is that entry.
.macro gf163_shifted_entry entry:req, slice:req
    chain   add, adc, \slice+.Lskip, \slice+.Lskip, SLICE_BYTES+1-.Lskip
    gf163_store_slice \entry, \slice
.endm

; Bytes `column` to `column` + 6 of every entry. Of the orders that take one step for each entry,
; this one moves Y least.
.macro gf163_table_slice column:req
    .set    .Lcolumn, \column
    .if     \column
    .set    .Lskip, 0
    .else
    .set    .Lskip, 1                   ; there is no byte below the first slice
    .endif
    load_bytes SLICE_A+.Lskip, SLICE_BYTES+1-.Lskip, Z, \column-1+.Lskip
    gf163_copy_registers SLICE_P, SLICE_A, SLICE_BYTES+1
    gf163_copy_registers SLICE_Q, SLICE_A, SLICE_BYTES+1
    .set    .Lbyte, 0
    .rept   SLICE_BYTES
    std     Y+FRAME+\column+.Lbyte, ZERO
    .set    .Lbyte, .Lbyte + 1
    .endr
    gf163_store_slice 1, SLICE_A
    gf163_shifted_entry 2, SLICE_P
    gf163_reach 4
    gf163_shifted_entry 4, SLICE_P
    gf163_summed_entry 5, SLICE_Q, SLICE_P      ; 1 + 4
    gf163_reach 8
    gf163_shifted_entry 8, SLICE_P
    gf163_shifted_entry 10, SLICE_Q
    gf163_summed_entry 9, SLICE_P, SLICE_A      ; 8 + 1
    gf163_reach 3
    gf163_summed_entry 3, SLICE_P, SLICE_Q      ; 9 + 10, without carries
    gf163_reach 6
    gf163_shifted_entry 6, SLICE_P
    gf163_summed_entry 7, SLICE_P, SLICE_A      ; 6 + 1
    gf163_reach 11
    gf163_summed_entry 13, SLICE_Q, SLICE_P     ; 10 + 7
    gf163_summed_entry 12, SLICE_Q, SLICE_A     ; 13 + 1
    gf163_summed_entry 11, SLICE_Q, SLICE_P     ; 12 + 7
    gf163_reach 14
    gf163_shifted_entry 14, SLICE_P
    gf163_summed_entry 15, SLICE_P, SLICE_A     ; 14 + 1
    gf163_reach 0
.endm

; Fills the frame at Y with the multiples of the element at Z. Changes r1 to r25.
.macro gf163_make_table
    clr     ZERO
    .set    .Lreached, 0
    gf163_table_slice 0
    gf163_table_slice 7
    gf163_table_slice 14
.endm

.endif
