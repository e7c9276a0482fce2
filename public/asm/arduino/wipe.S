; carrylab_wipe: the end of each function of the library that has held a secret.
;
; Clears the flags, and every register that a function may change but r24, which holds its result.
; Then it clears the dead stack: four times X bytes, from SP down.
; Timing: depends on X alone.
;
; An interrupt saves registers just below the stack that was in use when it came. So the wipe goes
; deeper than the function did, by enough for a handler that saves all 32.

.include "lib/variants.inc"

.ifndef ARDUINO_WIPE_S
.set ARDUINO_WIPE_S, 1

.set WIPE_MARGIN, 48
.set INTERRUPT_FLAG, 0x80

subroutine carrylab_wipe
    .irp    register, 0, 1, 18, 19, 20, 21, 22, 23, 25
    clr     \register
    .endr
    .if     HAS_ELPM
    out     RAMPZ, ZERO
    .endif
    in      ZL, SREG
    andi    ZL, INTERRUPT_FLAG
    out     SREG, ZL
    in      ZL, SPL
    in      ZH, SPH
    adiw    ZL, 1
.Lwipe:
    .rept   4
    st      -Z, ZERO
    .endr
    sbiw    XL, 1
    brne    .Lwipe
    ret
end_routine carrylab_wipe

; The body of a function: calls `work`, and wipes. `depth` is the most stack that `work` takes,
; beside the return addresses of so many nested `calls`. A test holds both to what it measures.
.macro call_and_wipe work:req, depth:req, calls:req, has_result=0
    call    \work
    .if     \has_result == 0
    clr     ARG1
    .endif
    set_pair XL, (\depth+RETURN_ADDRESS_BYTES*\calls+WIPE_MARGIN+3)/4
    jmp     carrylab_wipe
.endm

; The next two define `name`_fast or `name`_small, for the variant that is in use. `work` is a
; routine whose name ends likewise.

.macro wiping_function name:req, work:req, depth:req, calls:req, has_result=0
in_public_variant routine, \name
    .if     IS_SMALL
    call_and_wipe \work\()_small, \depth, \calls, \has_result
    .else
    call_and_wipe \work\()_fast, \depth, \calls, \has_result
    .endif
in_public_variant end_routine, \name
.endm

; For work that has no secret.
.macro plain_function name:req, work:req
in_public_variant routine, \name
    in_public_variant jmp, \work
in_public_variant end_routine, \name
.endm

.endif
