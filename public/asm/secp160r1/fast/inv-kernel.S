; secp160r1_inv_kernel: r = 1 / a mod p, with r at r24:r25 and a at Y.
;
; a is any value below 2^160, and r is below p. 0 and p give 0. Changes every register.
; Aliasing: r may be a.
; Timing:   constant.
;
; A binary GCD with a fixed number of steps: see divsteps.S and inversion.inc.

.include "lib/abi.inc"
.include "secp160r1/field.inc"
.include "secp160r1/fast/inversion.inc"
.include "secp160r1/fast/normalise-kernel.S"

.ifndef SECP160R1_INV_KERNEL_S
.set SECP160R1_INV_KERNEL_S, 1

subroutine secp160r1_inv_kernel
    push_pairs ARG1
    call    secp160r1_normalise_kernel  ; r = a, below p
    pop_pairs ARG1
    movw    YL, ARG1
    secp160r1_inversion SECP160R1_BYTES, with_modulus_p, secp160r1_montgomery_p
    ret
end_routine secp160r1_inv_kernel

; Montgomery reduction by p. Its contract is in montgomery.inc.
subroutine secp160r1_montgomery_p
    with_modulus_p montgomery_reduction, SECP160R1_BYTES
    ret
end_routine secp160r1_montgomery_p

.endif
