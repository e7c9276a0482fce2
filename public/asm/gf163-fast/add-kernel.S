; gf163_add_kernel: r at r24:r25, a at Y, b at Z. Called only from assembly.
;
; r = a + b, which is an exclusive or.
; Changes:  r0, r24, X and the flags. r1 need not be zero.
; Stack:    its return address only.
; Aliasing: r may be a or b.
; Timing:   constant.

.include "gf163-fast/element.inc"

.ifndef GF163_ADD_KERNEL_S
.set GF163_ADD_KERNEL_S, 1

subroutine gf163_add_kernel
    movw    XL, ARG1
    .set    .Lbyte, 0
    .rept   GF163_FAST_BYTES
    ldd     TEMP, Y+.Lbyte
    ldd     ARG1, Z+.Lbyte
    eor     TEMP, ARG1
    st      X+, TEMP
    .set    .Lbyte, .Lbyte + 1
    .endr
    ret
end_routine gf163_add_kernel

.endif
