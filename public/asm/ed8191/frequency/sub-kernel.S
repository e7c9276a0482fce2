; ed8191_sub_kernel: r at r24:r25, a at Y, b at Z. Called only from assembly.
;
; r = a - b, on spectra. Every word, in and out, is below p.
; Changes:  r22 to r31, and the flags. r1 need not be zero.
; Aliasing: r may be a or b, and a may be b.
; Timing:   constant. There is no branch.
;
; The transform is linear, so this goes word by word.

.include "ed8191/field.inc"

.ifndef ED8191_SUB_KERNEL_S
.set ED8191_SUB_KERNEL_S, 1

subroutine ed8191_sub_kernel
    movw    XL, ARG1
    .rept   2 * ED8191_M
    ld      ARG1, Y+
    ld      1+ARG1, Y+
    ld      ARG2, Z+
    ld      1+ARG2, Z+
    mersenne_sub ARG1, ARG2
    mersenne_wrap ARG1, 1+ARG1
    st      X+, ARG1
    st      X+, 1+ARG1
    .endr
    ret
end_routine ed8191_sub_kernel

.endif
