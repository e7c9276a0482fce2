; secp256r1_add_kernel: r at r24:r25, a at Y, b at Z. Called only from assembly.
;
; r = a + b mod p, below 2^256. a and b are any values below 2^256.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r may be a or b, and a may be b.
; Timing:   constant.
;
; A sum that carries loses p. Adding c could carry again only if the top word is all ones, and then
; the sum is above 2 p, and loses that.

.include "secp256r1/linear.inc"

.ifndef SECP256R1_ADD_KERNEL_S
.set SECP256R1_ADD_KERNEL_S, 1

subroutine secp256r1_add_kernel
    secp256r1_first_pass add, adc
    secp256r1_once_if_carried
    ldi     BYTE, 0xFF
    .irp    place, 0, 1, 2, 3
    cpc     BYTE, TOP_WORD+\place
    .endr
    adc     TIMES, ZERO
    secp256r1_second_pass add, adc
    ret
end_routine secp256r1_add_kernel

.endif
