; What compiled code jumps to for a switch, and with -mcall-prologues, to enter and leave a function.

#include "common.inc"

.macro jump_to_z
#ifdef __AVR_HAVE_EIJMP_EICALL__
    eijmp
#else
    ijmp
#endif
.endm

; No interrupt may see half of it. Restoring SREG takes effect one instruction later.
.macro set_stack_pointer low:req, high:req
    in      TEMP, SREG
    cli
    out     SPH, \high
    out     SREG, TEMP
    out     SPL, \low
.endm

#ifdef WANT___tablejump2__
; Z is the word address of a table entry, which holds the word address to go to. With a 3-byte
; program counter, r24 has the bits above Z. Changes Z, that r24, and RAMPZ.
helper __tablejump2__
    upward  lsl, rol, 2, ZL
#ifdef __AVR_HAVE_ELPM__
#ifdef __AVR_3_BYTE_PC__
    rol     24
    out     RAMPZ, 24
#else
    eor     TEMP, TEMP                  ; keeps the carry
    rol     TEMP
    out     RAMPZ, TEMP
#endif
    elpm    TEMP, Z+
    elpm    ZH, Z
#else
    lpm     TEMP, Z+
    lpm     ZH, Z
#endif
    mov     ZL, TEMP
    jump_to_z
#endif

#ifdef WANT___prologue_saves__
; Saves r2 to r17 and Y, makes a frame of X bytes with Y just below it, and goes on at Z.
; A function that saves fewer enters one instruction further in for each, so the order is fixed.
helper __prologue_saves__
    save    16, 2
    save    2, YL
    in      YL, SPL
    in      YH, SPH
    upward  sub, sbc, 2, YL, XL
    set_stack_pointer YL, YH
    jump_to_z
#endif

#ifdef WANT___epilogue_restores__
; Y is just below the ZL registers that were saved. Restores them, drops them with the frame, and
; returns for the function. It is entered as far in as the prologue was. Changes X.
helper __epilogue_restores__
    .irp    register, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17
    ldd     \register, Y + 20 - \register
    .endr
    ldd     XL, Y + 2
    ldd     XH, Y + 1
    add     YL, ZL
    adc     YH, ZERO
    set_stack_pointer YL, YH
    movw    YL, XL
    ret
#endif
