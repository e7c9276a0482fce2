; The curve glv160: y^2 = x^3 + 10 over p = 65361 * 2^144 + 1. Its order n is prime.

.include "glv/places.inc"

.ifndef GLV160_INC
.set GLV160_INC, 1

.macro glv160_parameters
    glv_parameters 160, 65361
.endm

.endif
