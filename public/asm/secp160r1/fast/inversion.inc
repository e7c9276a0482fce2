; Inversion modulo p or n: divsteps.S finds v = 2^376 / x, and a Montgomery reduction by 47 bytes
; takes the 2^376 out.
;
; No final subtraction is needed. As -2^376 < v <= 2^376 and 0 <= K < 2^376, the result
; (v + K m) / 2^376 is above -1, and at most m. It could be m only for x = 0, but then v = K = 0.

.include "lib/abi.inc"
.include "secp160r1/fast/divsteps.S"
.include "secp160r1/fast/moduli.inc"
.include "secp160r1/fast/montgomery.inc"

.ifndef SECP160R1_INVERSION_INC
.set SECP160R1_INVERSION_INC, 1

; Stores a byte of F = m, and the same byte of G = x, which X points at.
.macro inversion_load_byte
    ldi     CONSTANT, .Lmodulus_byte
    std     Y+DIVSTEP_FG+2*.Lmodulus_place, CONSTANT
    .if     .Lmodulus_place < .Linversion_bytes
    ld      TEMP, X+
    .else
    clr     TEMP
    .endif
    std     Y+DIVSTEP_FG+2*.Lmodulus_place+1, TEMP
.endm

; The body of a kernel: r = 1 / x mod m, with r at r24:r25 and x, which is below m, at Y. Both have
; `bytes` bytes. `with_modulus` is m's macro in moduli.inc, and `reduction` is its subroutine.
.macro secp160r1_inversion bytes:req, with_modulus:req, reduction:req
    secp160r1_divstep_sizes
    .set    CONSTANT, 22
    .set    .Linversion_bytes, \bytes
    push_pairs ARG1
    movw    XL, YL
    open_frame DIVSTEP_WORKSPACE
    adiw    YL, FRAME
    \with_modulus each_modulus_byte, inversion_load_byte
    clr     TEMP
    .irp    extra, 0, 1, 2, 3           ; the window has two more bytes of each
    std     Y+DIVSTEP_FG+2*MODULUS_BYTES+\extra, TEMP
    .endr
    call    secp160r1_divsteps

    movw    ZL, YL
    add_to_pair ZL, DIVSTEP_WORKSPACE
    ld      XL, Z+                      ; r, as pushed above
    ld      XH, Z
    add_to_pair YL, SCALED_INVERSE-MONTGOMERY_MARGIN
    ldi     ARG1, SCALED_INVERSE_SHIFT
    call    \reduction
    movw    YL, ZL
    set_stack_pointer                   ; drops the frame and the pointer
.endm

.endif
