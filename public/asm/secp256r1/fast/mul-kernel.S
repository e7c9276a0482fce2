; secp256r1_mul_kernel: r at r24:r25, a at Y, b at Z. Called only from assembly.
;
; r = a * b / 2^256 mod p, below 2^256. a and b are any values below 2^256.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r may be a or b, and a may be b.
; Timing:   constant.
;
; Montgomery's reduction takes each piece as soon as Karatsuba has finished it. For this p it is
; four long chains of additions, and multiplies nothing.

.include "secp256r1/product.inc"

.ifndef SECP256R1_FAST_MUL_KERNEL_S
.set SECP256R1_FAST_MUL_KERNEL_S, 1

subroutine secp256r1_mul_kernel
    secp256r1_product
    ret
end_routine secp256r1_mul_kernel

.endif
