; The curve glv256: y^2 = x^3 + 7 over p = 43920 * 2^240 + 1. Its order n is prime.

.include "glv/places.inc"

.ifndef GLV256_INC
.set GLV256_INC, 1

.macro glv256_parameters
    glv_parameters 256, 43920
.endm

.endif
