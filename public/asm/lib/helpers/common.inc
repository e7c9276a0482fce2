; What the helpers in this folder share. They stand in for libgcc and the C library when compiled
; code comes unlinked. A file is assembled once for each helper that is needed, with WANT_name defined.
;
; avr-gcc calls most of them without saving anything but the registers that a header here lists as
; changed. Each may also change r0 and the flags, and returns with r1 holding 0.
;
; A number in registers is named by its lowest one.

.set TEMP, 0
.set ZERO, 1
.set PRODUCT_LOW, 0
.set PRODUCT_HIGH, 1
.set XL, 26
.set XH, 27
.set YL, 28
.set YH, 29
.set ZL, 30
.set ZH, 31

.set RAMPZ, 0x3B                        ; I/O addresses
.set SPL, 0x3D
.set SPH, 0x3E
.set SREG, 0x3F

.macro helper name:req
    .section .text.helpers, "ax", @progbits
    .global \name
    .type   \name, @function
\name:
.endm

; One instruction for each byte of a number, from the lowest: `first`, and then `rest`.
.macro upward first:req, rest:req, bytes:req, number:req, other
    .set    .Lbyte, 0
    .rept   \bytes
    .if     .Lbyte == 0
    on_byte \first, \number, \other
    .else
    on_byte \rest, \number, \other
    .endif
    .set    .Lbyte, .Lbyte + 1
    .endr
.endm

; The same from the highest byte.
.macro downward first:req, rest:req, bytes:req, number:req
    .set    .Lbyte, \bytes - 1
    on_byte \first, \number
    .rept   \bytes - 1
    .set    .Lbyte, .Lbyte - 1
    on_byte \rest, \number
    .endr
.endm

.macro on_byte operation:req, number:req, other
    .ifb    \other
    \operation .Lbyte + \number
    .else
    \operation .Lbyte + \number, .Lbyte + \other
    .endif
.endm

; One instruction for each byte of a number, with the same second operand.
.macro each_with operation:req, bytes:req, number:req, operand:req
    .set    .Lbyte, 0
    .rept   \bytes
    \operation .Lbyte + \number, \operand
    .set    .Lbyte, .Lbyte + 1
    .endr
.endm

; Flips every bit and adds 1, which is the carry that com leaves.
.macro negate bytes:req, number:req
    upward  com, com, \bytes, \number
    each_with adc, \bytes, \number, ZERO
.endm

.macro save bytes:req, number:req
    upward  push, push, \bytes, \number
.endm

.macro restore bytes:req, number:req
    downward pop, pop, \bytes, \number
.endm
