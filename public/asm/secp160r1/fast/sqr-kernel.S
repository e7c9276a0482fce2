; secp160r1_sqr_kernel: r at r24:r25, a at Y. Called only from assembly.
;
; r = a^2 mod p. a is any value below 2^160; r is below 2^160, but may not be below p.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r may be a; it is written last.
; Timing:   constant. There is no branch.
;
; The square is folded modulo p as it is put together, so its upper half is never stored.

.include "lib/abi.inc"
.include "int160/square.inc"
.include "secp160r1/fast/fold.inc"

.ifndef SECP160R1_SQR_KERNEL_S
.set SECP160R1_SQR_KERNEL_S, 1

subroutine secp160r1_sqr_kernel
    square_parts
    fold_square                         ; below 2^160 + 2^112
    fold_below_2_160
    fold_store
    ret
end_routine secp160r1_sqr_kernel

.endif
