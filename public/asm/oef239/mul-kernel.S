; Multiplication for other assembly code. Both subroutines take constant time.

.include "oef239/product.inc"

.ifndef OEF239_MUL_KERNEL_S
.set OEF239_MUL_KERNEL_S, 1

; The element at ARG1 = the one at Y times the one at Z. The result may be either.
routine oef239_mul_kernel
    oef239_product rcall oef239_mul_held
    ret
end_routine oef239_mul_kernel

; The element in the registers from OEF239_HELD = itself times the one at Z. Only Z survives.
routine oef239_mul_held
    oef239_multiply_held
    ret
end_routine oef239_mul_held

.endif
