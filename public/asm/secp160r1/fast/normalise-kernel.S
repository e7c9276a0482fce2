; secp160r1_normalise_kernel: r = a mod p, below p, with r at r24:r25 and a at Y.
;
; a is anything below 2^160. Changes every register.
; Aliasing: r may be a.
; Timing:   constant.
;
; Subtracts p, and adds it back if that borrowed. In twenty bytes, to add p is to subtract 2^31 + 1.

.include "secp160r1/fast/linear.inc"

.ifndef SECP160R1_NORMALISE_KERNEL_S
.set SECP160R1_NORMALISE_KERNEL_S, 1

secp160r1_linear_registers

subroutine secp160r1_normalise_kernel
    clr     ZERO
    load_bytes VALUE, SECP160R1_BYTES, Y
    secp160r1_chain_p sub, sbc          ; a < 2p, so once is enough
    secp160r1_fold_flag sbc
    secp160r1_store_value ARG1
    ret
end_routine secp160r1_normalise_kernel

.endif
