; The curve glv192: y^2 = x^3 + 7 over p = 63108 * 2^176 + 1. Its order n is prime.

.include "glv/places.inc"

.ifndef GLV192_INC
.set GLV192_INC, 1

.macro glv192_parameters
    glv_parameters 192, 63108
.endm

.endif
