; Named values in memory, so that code which calls other routines can read as formulas.
;
; An operand is a place: a pointer held in a call-saved register pair, plus a constant offset. Its
; symbol packs the two as 256 * register + offset, so OPERAND+3 is the place three bytes on.
;
; The loops here change TEMP, X, Z and COUNTER. Their sizes run from 1 to 255.

.include "lib/abi.inc"

.ifndef LIB_OPERANDS_INC
.set LIB_OPERANDS_INC, 1

.set COUNTER, 18

; Names the place `offset` bytes above where the pair `pointer` points.
.macro operand name:req, pointer:req, offset=0
    .if     (\offset) >> 8
    .error  "an operand's offset must be from 0 to 255"
    .endif
    .set    \name, 256 * (\pointer) + (\offset)
.endm

; Names operands of `size` bytes that lie one after another, from `offset` bytes above `pointer`.
.macro operand_row size:req, pointer:req, offset:req, names:vararg
    .set    .Loperand, \offset
    .irp    member, \names
    operand \member, \pointer, .Loperand
    .set    .Loperand, .Loperand + \size
    .endr
.endm

; pair = the address of an operand. The pair is at r16 or above.
.macro address_of pair:req, place:req
    movw    \pair, (\place) >> 8
    add_to_pair \pair, (\place)&0xFF
.endm

; Calls a routine with the addresses of two or three operands as its arguments.
.macro call_with function:req, first:req, second:req, third
    address_of ARG1, \first
    address_of ARG2, \second
    .ifnb   \third
    address_of ARG3, \third
    .endif
    call    \function
.endm

; Copies `size` bytes. The two places may be the same, but must not otherwise overlap.
.macro copy_operand to:req, from:req, size:req
    address_of ZL, \to
    address_of XL, \from
    ldi     COUNTER, \size
.Lcopy\@:
    ld      TEMP, X+
    st      Z+, TEMP
    dec     COUNTER
    brne    .Lcopy\@
.endm

; Sets `size` bytes to the value of a register.
.macro fill_operand place:req, size:req, filler=ZERO
    address_of ZL, \place
    ldi     COUNTER, \size
.Lfill\@:
    st      Z+, \filler
    dec     COUNTER
    brne    .Lfill\@
.endm

; Sets a number of `size` bytes to 1.
.macro set_to_one place:req, size:req
    address_of ZL, \place
    ldi     COUNTER, 1
    st      Z, COUNTER
    fill_operand \place+1, \size-1
.endm

; Jumps to `target` if all `size` bytes are zero. Not constant-time: it stops at the first that
; is not.
.macro jump_if_zero place:req, size:req, target:req
    address_of XL, \place
    ldi     COUNTER, \size
.Ltest\@:
    ld      TEMP, X+
    tst     TEMP
    brne    .Lnonzero\@
    dec     COUNTER
    brne    .Ltest\@
    rjmp    \target
.Lnonzero\@:
.endm

; Compares two numbers, leaving the flags for breq, brlo and the like. Not constant-time: it works
; down from the top, and stops at the first bytes that differ. Also changes the register above
; COUNTER.
.macro compare_operands left:req, right:req, size:req
    address_of XL, \left+\size
    address_of ZL, \right+\size
    ldi     COUNTER, \size
.Lcompare\@:
    ld      TEMP, -X
    ld      COUNTER+1, -Z
    cp      TEMP, COUNTER+1
    brne    .Ldecided\@
    dec     COUNTER
    brne    .Lcompare\@
.Ldecided\@:
.endm

.endif
