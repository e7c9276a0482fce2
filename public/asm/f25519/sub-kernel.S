; f25519_sub_kernel: r at r24:r25, a at Y, b at Z. Called only from assembly.
;
; r = a - b mod p, below 2p, for a and b below 2^255.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r may be a or b, and a may be b.
; Timing:   constant.
;
; A difference that has borrowed is above 2^255, so taking 38 from it cannot borrow again.

.include "f25519/field.inc"

.ifndef F25519_SUB_KERNEL_S
.set F25519_SUB_KERNEL_S, 1

subroutine f25519_sub_kernel
    f25519_subtract 38
    ret
end_routine f25519_sub_kernel

.endif
