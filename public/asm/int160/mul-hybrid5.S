; void int160_mul_hybrid5(uint8_t r[40], const uint8_t a[20], const uint8_t b[20]);
;
; r = a * b.
; Aliasing: a may be b; r must overlap neither.
; Timing:   constant. There is no branch.
;
; Hybrid multiplication with column width 5, after Uhsadel, "Comparison of Low-Power Public Key
; Cryptography on MICAz 8-Bit Micro Controller", section 5.3.
;
; Cut each operand into four chunks of five bytes. Chunk i of a times chunk j of b is a block, and
; the blocks with the same i + j form a column. A column is summed in registers, so each byte of r
; is stored once and never read. int160/hybrid5.inc explains a block and its carries.

.include "lib/abi.inc"
.include "lib/chains.inc"
.include "int160/hybrid5.inc"

.ifndef INT160_MUL_HYBRID5_S
.set INT160_MUL_HYBRID5_S, 1

; A block leaves room for only the pointer to b. The other two wait at these offsets from SP.
.set STACKED_R, 1
.set STACKED_A, 3

; Z = the pointer at SP+slot.
.macro hybrid5_fetch_pointer slot:req
    in      ZL, SPL
    in      ZH, SPH
    load_bytes PRODUCT, 2, Z, \slot
    movw    ZL, PRODUCT
.endm

; Sums one column, taking the chunks of a in the order given, and stores its five finished bytes.
.macro hybrid5_column column:req, chunks:vararg
    .irp    chunk, \chunks
    .if     \chunk != HELD_CHUNK
    hybrid5_fetch_pointer STACKED_A
    load_bytes A0, HYBRID5_WIDTH, Z, \chunk*HYBRID5_WIDTH
    .set    HELD_CHUNK, \chunk
    .endif
    hybrid5_block HYBRID5_WIDTH*(\column-\chunk)
    .endr
    hybrid5_fetch_pointer STACKED_R
    store_bytes ACC0, HYBRID5_WIDTH, Z, \column*HYBRID5_WIDTH
.endm

; Moves the accumulator up five bytes. No byte is copied for it: the halves trade names.
.macro hybrid5_next_column
    hybrid5_accumulator ACC5, ACC0
    mov     ACC5, CARRY3                ; byte 10 of the old column is byte 5 of the new
    clear_bytes ACC6, HYBRID5_WIDTH-1
    clr     CARRY3
.endm

hybrid5_registers
.set HELD_CHUNK, -1                     ; which chunk of a is in A0 to A4: none yet

routine int160_mul_hybrid5
    push_saved
    push_pairs YL
    push_pairs ARG2, ARG1               ; STACKED_A and STACKED_R
    movw    YL, ARG3
    clr     MUL_ZERO
    clr     CARRY3
    clear_bytes ACC0, 2*HYBRID5_WIDTH

    ; The columns run up and down by turns, so most begin with the chunk of a already held.
    hybrid5_column 0,  0
    hybrid5_next_column
    hybrid5_column 1,  0, 1
    hybrid5_next_column
    hybrid5_column 2,  2, 1, 0
    hybrid5_next_column
    hybrid5_column 3,  0, 1, 2, 3
    hybrid5_next_column
    hybrid5_column 4,  3, 2, 1
    hybrid5_next_column
    hybrid5_column 5,  2, 3
    hybrid5_next_column
    hybrid5_column 6,  3
    store_bytes ACC5, HYBRID5_WIDTH, Z, 7*HYBRID5_WIDTH     ; a * b < 2^320, so CARRY3 is 0

    clr     ZERO
    pop_pairs ARG2, ARG1
    pop_pairs YL
    pop_saved
    ret
end_routine int160_mul_hybrid5

.endif
