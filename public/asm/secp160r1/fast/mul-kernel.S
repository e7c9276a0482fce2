; secp160r1_mul_kernel: r at r24:r25, a at Y, b at Z. Called only from assembly.
;
; r = a * b mod p. a and b are any values below 2^160; r is below 2^160, but may not be below p.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r may be a or b, and a may be b; r is written last.
; Timing:   constant. There is no branch.
;
; Karatsuba's product is folded modulo p as it is put together, so its upper half is never stored.

.include "lib/abi.inc"
.include "int160/karatsuba.inc"
.include "secp160r1/fast/fold.inc"

.ifndef SECP160R1_MUL_KERNEL_S
.set SECP160R1_MUL_KERNEL_S, 1

subroutine secp160r1_mul_kernel
    karatsuba_parts
    fold_product                        ; below 2^160 + 2^112
    fold_below_2_160
    fold_store
    ret
end_routine secp160r1_mul_kernel

.endif
