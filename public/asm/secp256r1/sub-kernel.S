; secp256r1_sub_kernel: r at r24:r25, a at Y, b at Z. Called only from assembly.
;
; r = a - b mod p, below 2^256. a and b are any values below 2^256.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r may be a or b, and a may be b.
; Timing:   constant.
;
; A difference that borrows gets p. Taking away c could borrow again only if the top word is 0, and
; then there is room for 2 p.

.include "secp256r1/linear.inc"

.ifndef SECP256R1_SUB_KERNEL_S
.set SECP256R1_SUB_KERNEL_S, 1

subroutine secp256r1_sub_kernel
    secp256r1_first_pass sub, sbc
    secp256r1_once_if_carried
    continue_chain cpc, TOP_WORD, 4
    adc     TIMES, ZERO
    secp256r1_second_pass sub, sbc
    ret
end_routine secp256r1_sub_kernel

.endif
