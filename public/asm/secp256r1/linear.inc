; Sums and differences modulo p = 2^256 - 2^224 + 2^192 + 2^96 - 1.
;
; Each makes two passes. The first adds or subtracts, and the second takes away or adds back p, up
; to twice. Modulo 2^256, to take away p is to add c = 2^256 - p, which is just below 2^224.
; Between the passes, the upper bytes stay in registers, and the lower ones wait in the result.

.include "lib/abi.inc"
.include "lib/chains.inc"

.ifndef SECP256R1_LINEAR_INC
.set SECP256R1_LINEAR_INC, 1

.set SECP256R1_BYTES, 32

.macro secp256r1_linear_registers
    .set    STORED_BYTES, 11
    .set    KEPT_BYTES, SECP256R1_BYTES - STORED_BYTES
    .set    KEPT, 2
    .set    TOP_WORD, KEPT + KEPT_BYTES - 4
    .set    BYTE, 23
    .set    MASK, XL                    ; FF if p is to be used at all
    .set    TIMES, XH                   ; how often: 0, 1 or 2
    .set    TERM, YL
.endm

; a + b (add, adc) or a - b (sub, sbc), with a kernel's arguments. Leaves the carry in the flag, and
; Z at the result. Clears ZERO.
.macro secp256r1_first_pass first:req, rest:req
    secp256r1_linear_registers
    movw    XL, ARG1
    clr     ZERO
    .set    .Lplace, 0
    .rept   STORED_BYTES
    ldd     BYTE, Y+.Lplace
    ldd     TEMP, Z+.Lplace
    .if     .Lplace == 0
    \first  BYTE, TEMP
    .else
    \rest   BYTE, TEMP
    .endif
    st      X+, BYTE
    .set    .Lplace, .Lplace + 1
    .endr
    load_bytes KEPT, KEPT_BYTES, Y, STORED_BYTES
    chain_memory \rest, \rest, KEPT, KEPT_BYTES, Z, STORED_BYTES
    movw    ZL, ARG1
.endm

; Adds TIMES c (add, adc) or subtracts it (sub, sbc), and stores the result. With k for TIMES, the
; words of k c are k, 0, 0, -k, MASK, MASK, MASK - k and MASK + k.
.macro secp256r1_second_pass first:req, rest:req
    .set    AT_WORD_3, TERM
    .set    AT_WORD_6, TERM + 1
    .set    AT_WORD_7, ARG1
    mov     AT_WORD_3, TIMES
    neg     AT_WORD_3
    mov     AT_WORD_6, MASK
    sub     AT_WORD_6, TIMES
    mov     AT_WORD_7, MASK
    add     AT_WORD_7, TIMES
    .set    .Lplace, 0
    .rept   STORED_BYTES
    ldd     BYTE, Z+.Lplace
    .if     .Lplace == 0
    \first  BYTE, TIMES
    .else
    \rest   BYTE, ZERO
    .endif
    std     Z+.Lplace, BYTE
    .set    .Lplace, .Lplace + 1
    .endr
    \rest   KEPT, ZERO
    \rest   KEPT+1, AT_WORD_3
    continue_chain \rest, KEPT+2, 11, MASK
    \rest   TOP_WORD-4, AT_WORD_6
    continue_chain \rest, TOP_WORD-3, 3, MASK
    \rest   TOP_WORD, AT_WORD_7
    continue_chain \rest, TOP_WORD+1, 3
    store_bytes KEPT, KEPT_BYTES, Z, STORED_BYTES
.endm

; Sets MASK from the carry flag, and TIMES to 1 with it.
.macro secp256r1_once_if_carried
    sbc     MASK, MASK
    mov     TIMES, MASK
    andi    TIMES, 1
.endm

.endif
