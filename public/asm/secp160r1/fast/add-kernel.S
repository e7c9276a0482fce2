; secp160r1_add_kernel: r = a + b mod p, with r at r24:r25, a at Y and b at Z.
;
; All three are lazy: below 2^160, but perhaps not below p. Changes every register.
; Aliasing: r may be a or b.
; Timing:   constant.

.include "secp160r1/fast/linear.inc"

.ifndef SECP160R1_ADD_KERNEL_S
.set SECP160R1_ADD_KERNEL_S, 1

secp160r1_linear_registers

subroutine secp160r1_add_kernel
    clr     ZERO
    load_bytes VALUE, SECP160R1_BYTES, Y
    chain_memory add, adc, VALUE, SECP160R1_BYTES, Z        ; a + b <= 2^161 - 2
    secp160r1_fold_flag adc             ; if this carries too, VALUE < 2^31
    secp160r1_fold_flag adc, SECP160R1_REFOLD_BYTES
    secp160r1_store_value ARG1
    ret
end_routine secp160r1_add_kernel

.endif
