; int256_product_kernel: r at r24:r25, a at Y, b at Z. Called only from assembly.
;
; r = a * b, in 64 bytes.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: a may be b; r must overlap neither.
; Timing:   constant.

.include "int256/product.inc"

.ifndef INT256_FAST_MUL_KERNEL_S
.set INT256_FAST_MUL_KERNEL_S, 1

subroutine int256_product_kernel
    int256_product
    ret
end_routine int256_product_kernel

.endif
