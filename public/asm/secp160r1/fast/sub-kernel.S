; secp160r1_sub_kernel: r = a - b mod p, with r at r24:r25, a at Y and b at Z.
;
; All three are lazy: below 2^160, but perhaps not below p. Changes every register.
; Aliasing: r may be a or b.
; Timing:   constant.

.include "secp160r1/fast/linear.inc"

.ifndef SECP160R1_SUB_KERNEL_S
.set SECP160R1_SUB_KERNEL_S, 1

secp160r1_linear_registers

subroutine secp160r1_sub_kernel
    clr     ZERO
    load_bytes VALUE, SECP160R1_BYTES, Y
    secp160r1_lazy_subtract
    secp160r1_store_value ARG1
    ret
end_routine secp160r1_sub_kernel

.endif
