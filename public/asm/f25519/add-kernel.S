; f25519_add_kernel: r at r24:r25, a at Y, b at Z. Called only from assembly.
;
; r = a + b, below 2^256, for a and b below 2^255.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r may be a or b, and a may be b.
; Timing:   constant.
;
; The sum fits, so nothing is reduced.

.include "f25519/field.inc"

.ifndef F25519_ADD_KERNEL_S
.set F25519_ADD_KERNEL_S, 1

subroutine f25519_add_kernel
    f25519_registers
    movw    XL, ARG1
    clc
    .rept   F25519_BYTES
    ld      BYTE, Y+
    ld      TEMP, Z+
    adc     BYTE, TEMP
    st      X+, BYTE
    .endr
    ret
end_routine f25519_add_kernel

.endif
