; The curve glv224: y^2 = x^3 + 11 over p = 51528 * 2^208 + 1. Its order n is prime.

.include "glv/places.inc"

.ifndef GLV224_INC
.set GLV224_INC, 1

.macro glv224_parameters
    glv_parameters 224, 51528
.endm

.endif
