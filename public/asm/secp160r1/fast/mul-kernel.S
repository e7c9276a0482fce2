; secp160r1_mul_kernel: r = a * b mod p, with r at r24:r25, a at Y and b at Z.

.include "lib/abi.inc"
.include "secp160r1/paper/fmul.S"

.ifndef SECP160R1_MUL_KERNEL_S
.set SECP160R1_MUL_KERNEL_S, 1

subroutine secp160r1_mul_kernel
    movw    ARG2, YL
    movw    ARG3, ZL
    clr     ZERO
    jmp     secp160r1_fmul_paper
end_routine secp160r1_mul_kernel

.endif
