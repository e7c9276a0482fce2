; f25519_mul_kernel: r at r24:r25, a at Y, b at Z. Called only from assembly.
;
; r = a * b mod p, below 2^255. a and b are any values below 2^256.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r may be a or b, and a may be b.
; Timing:   constant.
;
; Each chunk of the product's upper half is multiplied by 38 and added to the lower half as soon as
; Karatsuba has finished it.

.include "f25519/field.inc"
.include "f25519/product.inc"

.ifndef F25519_FAST_MUL_KERNEL_S
.set F25519_FAST_MUL_KERNEL_S, 1

subroutine f25519_mul_kernel
    f25519_product
    ret
end_routine f25519_mul_kernel

.endif
