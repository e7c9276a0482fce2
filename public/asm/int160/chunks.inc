; Where the fast multiplication and squaring keep their data: in registers, and on the stack.
;
; They work on chunks of five bytes, and B stands for 2^40. A chunk is named by its lowest
; register. Five chunks fit at once, with a zero and two pairs to spare. Those pairs are Y and Z,
; so no pointer keeps its register for long: pointers wait on the stack, and are fetched again.
;
; Whatever is pushed gets a name, its slot. The assembler counts the pushes in DEPTH, and so knows
; how far above SP each slot is.

.include "lib/abi.inc"
.include "lib/chains.inc"

.ifndef INT160_CHUNKS_INC
.set INT160_CHUNKS_INC, 1

; Names the registers, and stacks the pointer to the result. No register need be preserved after.
.macro chunks_begin
    .set    CHUNK, 5
    .set    HALF, 2 * CHUNK
    .set    CHUNK_A, 2
    .set    CHUNK_B, 7
    .set    CHUNK_C, 12
    .set    CHUNK_D, 17
    .set    CHUNK_E, 22
    .set    NIL, 27                     ; holds 0, as ZERO cannot between two muls
    .set    HELD, YL                    ; a product waits in this pair during the next mul
    .set    DEPTH, 0
    push_slot SLOT_R, ARG1, 2
    clr     NIL
.endm

; Pushes `count` registers, so that they lie little-endian, and names their place.
.macro push_slot slot:req, number:req, count=CHUNK
    .set    .Lbyte, \count
    .rept   \count
    .set    .Lbyte, .Lbyte - 1
    push    0+\number+.Lbyte
    .endr
    .set    DEPTH, DEPTH + \count
    .set    \slot, DEPTH
.endm

; Pops the slot that was pushed last.
.macro pop_slot slot:req, number:req, count=CHUNK
    .if     \slot - DEPTH
    .error  "this slot is not on top of the stack"
    .endif
    .set    .Lbyte, 0
    .rept   \count
    pop     0+\number+.Lbyte
    .set    .Lbyte, .Lbyte + 1
    .endr
    .set    DEPTH, DEPTH - \count
.endm

; pointer = SP, from where the next three macros reach the slots until the next push or pop.
.macro point_at_slots pointer:req
    in      \pointer\()L, SPL
    in      \pointer\()H, SPH
.endm

.macro load_slot number:req, pointer:req, slot:req, count=CHUNK
    load_bytes 0+\number, \count, \pointer, FRAME+DEPTH-\slot
.endm

; Loads a slot whose last two bytes land in the very pointer that reads them. Changes TEMP.
.macro load_slot_over_pointer number:req, pointer:req, slot:req, count=CHUNK
    load_slot \number, \pointer, \slot, \count-2
    ldd     TEMP, \pointer+FRAME+DEPTH-\slot+\count-2
    ldd     \pointer\()H, \pointer+FRAME+DEPTH-\slot+\count-1
    mov     \pointer\()L, TEMP
.endm

; Combines a chunk with a slot. Changes TEMP.
.macro chain_slot first:req, rest:req, number:req, pointer:req, slot:req
    chain_memory \first, \rest, \number, CHUNK, \pointer, FRAME+DEPTH-\slot
.endm

; pointer = the address kept in a slot. Changes TEMP.
.macro fetch_pointer pointer:req, slot:req
    point_at_slots \pointer
    load_slot_over_pointer \pointer\()L, \pointer, \slot, 2
.endm

; Frees every slot above `slot`, given Z = SP. Interrupts are held off while SP is half written.
; Changes TEMP and Z.
.macro drop_slots_above slot:req
    adiw    ZL, DEPTH - \slot
    in      TEMP, SREG
    cli
    out     SPH, ZH
    out     SREG, TEMP
    out     SPL, ZL
    .set    DEPTH, \slot
.endm

; Adds the signed byte `small` to `count` bytes. Leaves its sign, as 00 or FF, in TEMP.
.macro add_signed_byte number:req, count:req, small:req
    mov     TEMP, \small
    lsl     TEMP
    sbc     TEMP, TEMP
    add     \number, \small
    continue_chain adc, \number+1, \count-1, TEMP
.endm

; Follows a subtraction that left its result in two chunks, and takes the absolute value. `mask`
; becomes FF if the result was negative, and else 00: -x = (x xor FF...) - FF...
.macro make_absolute low:req, high:req, mask:req
    sbc     \mask, \mask
    continue_chain eor, \low, CHUNK, \mask
    continue_chain eor, \high, CHUNK, \mask
    sub     \low, \mask
    continue_chain sbc, \low+1, CHUNK-1, \mask
    continue_chain sbc, \high, CHUNK, \mask
.endm

.endif
