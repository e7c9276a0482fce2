; The field of secp160r1: the integers modulo p = 2^160 - 2^31 - 1.
;
;     p = FFFFFFFF FFFFFFFF FFFFFFFF FFFFFFFF 7FFFFFFF
;
; The macros work on an element held in the twenty registers from VALUE up. They build constants
; in CONSTANT, a register at r16 or above. The routine that uses them sets both names.

.include "lib/abi.inc"
.include "lib/chains.inc"

.ifndef SECP160R1_FIELD_INC
.set SECP160R1_FIELD_INC, 1

.set SECP160R1_BYTES, 20

; Names the registers for a routine that works on one element. VALUE ends just below ARG1, which
; keeps the pointer to the result; the other arguments must be moved away before it is loaded.
.macro secp160r1_value_registers
    .set    VALUE, ARG1 - SECP160R1_BYTES
    .set    CONSTANT, XL
.endm

; VALUE = the element that X points at.
.macro secp160r1_load_value
    .set    .Lbyte, 0
    .rept   SECP160R1_BYTES
    ld      VALUE+.Lbyte, X+
    .set    .Lbyte, .Lbyte + 1
    .endr
.endm

; The element that X points at = VALUE. For when Z is still needed.
.macro secp160r1_store_value_through_x
    .set    .Lbyte, 0
    .rept   SECP160R1_BYTES
    st      X+, VALUE+.Lbyte
    .set    .Lbyte, .Lbyte + 1
    .endr
.endm

; The element that the pair `pointer` points at = VALUE. Changes Z.
.macro secp160r1_store_value pointer:req
    movw    ZL, \pointer
    store_bytes VALUE, SECP160R1_BYTES, Z
.endm

; Runs a chain over VALUE and p: adds p, subtracts it, or compares with it.
.macro secp160r1_chain_p first:req, rest:req
    ldi     CONSTANT, 0xFF
    \first  VALUE, CONSTANT
    continue_chain \rest, VALUE+1, 2, CONSTANT
    ldi     CONSTANT, 0x7F
    \rest   VALUE+3, CONSTANT
    ldi     CONSTANT, 0xFF
    continue_chain \rest, VALUE+4, SECP160R1_BYTES-4, CONSTANT
.endm

; Brings a number below 2p to below p. Its bit 160 is the carry flag, and the rest is VALUE.
.macro secp160r1_subtract_p_if_needed
    brcs    .Lsubtract\@                ; 2^160 or more; the borrow will cancel bit 160
    secp160r1_chain_p cp, cpc
    brlo    .Lreduced\@
.Lsubtract\@:
    secp160r1_chain_p sub, sbc
.Lreduced\@:
.endm

.endif
