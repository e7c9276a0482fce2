; Multi-byte arithmetic on numbers held in consecutive registers, least significant byte first.
;
; A number is named by its lowest register. A chain applies `first` to byte 0 and `rest` to the
; bytes above it, so that the carry flag links them: add and adc, sub and sbc, or cp and cpc.
; Loads, stores, ldi and clr leave the carry flag alone, and may stand in the middle of a chain.
; `pointer` is Y or Z.

.include "lib/abi.inc"

.ifndef LIB_CHAINS_INC
.set LIB_CHAINS_INC, 1

; number = the `count` bytes at pointer+offset.
.macro load_bytes number:req, count:req, pointer:req, offset=0
    .set    .Lbyte, 0
    .rept   \count
    ldd     \number+.Lbyte, \pointer+\offset+.Lbyte
    .set    .Lbyte, .Lbyte + 1
    .endr
.endm

; The `count` bytes at pointer+offset = number.
.macro store_bytes number:req, count:req, pointer:req, offset=0
    .set    .Lbyte, 0
    .rept   \count
    std     \pointer+\offset+.Lbyte, \number+.Lbyte
    .set    .Lbyte, .Lbyte + 1
    .endr
.endm

; number = 0.
.macro clear_bytes number:req, count:req
    .set    .Lbyte, 0
    .rept   \count
    clr     \number+.Lbyte
    .set    .Lbyte, .Lbyte + 1
    .endr
.endm

; Combines `number` with `other`, which is also in registers.
.macro chain first:req, rest:req, number:req, other:req, count:req
    \first  \number, \other
    .set    .Lbyte, 1
    .rept   \count - 1
    \rest   \number+.Lbyte, \other+.Lbyte
    .set    .Lbyte, .Lbyte + 1
    .endr
.endm

; Combines `number` with the bytes at pointer+offset. Changes TEMP.
.macro chain_memory first:req, rest:req, number:req, count:req, pointer:req, offset=0
    ldd     TEMP, \pointer+\offset
    \first  \number, TEMP
    .set    .Lbyte, 1
    .rept   \count - 1
    ldd     TEMP, \pointer+\offset+.Lbyte
    \rest   \number+.Lbyte, TEMP
    .set    .Lbyte, .Lbyte + 1
    .endr
.endm

; Continues a chain through `count` bytes, with the one register `filler` as every other operand.
; With the default, that just carries (or borrows) upwards.
.macro continue_chain rest:req, number:req, count:req, filler=ZERO
    .set    .Lbyte, 0
    .rept   \count
    \rest   \number+.Lbyte, \filler
    .set    .Lbyte, .Lbyte + 1
    .endr
.endm

; number = floor(number / 2). The bit that drops out is left in the carry flag.
.macro shift_right number:req, count:req
    .set    .Lbyte, \count - 1
    lsr     \number+.Lbyte
    .rept   \count - 1
    .set    .Lbyte, .Lbyte - 1
    ror     \number+.Lbyte
    .endr
.endm

.endif
