; int256_product_kernel_small: r at r24:r25, a at Y, b at Z. Called only from assembly.
;
; r = a * b, in 64 bytes.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: a may be b; r must overlap neither.
; Timing:   constant.
;
; Three calls of one generated product of 16 bytes: see halves.S.

.include "int256/half-product.inc"
.include "int256/small/halves.S"

.ifndef INT256_SMALL_MUL_KERNEL_S
.set INT256_SMALL_MUL_KERNEL_S, 1

subroutine int256_half_product_kernel
    int256_half_product
    ret
end_routine int256_half_product_kernel

subroutine int256_product_kernel_small
    int256_by_halves int256_half_product_kernel, 2
    ret
end_routine int256_product_kernel_small

.endif
