; secp160r1_sqr_kernel: r = a^2 mod p, with r at r24:r25 and a at Y.

.include "lib/abi.inc"
.include "secp160r1/paper/fmul.S"

.ifndef SECP160R1_SQR_KERNEL_S
.set SECP160R1_SQR_KERNEL_S, 1

subroutine secp160r1_sqr_kernel
    movw    ARG2, YL
    movw    ARG3, YL
    clr     ZERO
    jmp     secp160r1_fmul_paper
end_routine secp160r1_sqr_kernel

.endif
