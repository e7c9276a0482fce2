; The remaining kernels of the curve code. All take constant time.

.include "oef239/square.inc"

.ifndef OEF239_KERNELS_S
.set OEF239_KERNELS_S, 1

; The element at ARG1 = the square of the one at Y, which it may be.
routine oef239_sqr_kernel
    oef239_square Y
    ret
end_routine oef239_sqr_kernel

; The element at ARG1 = the one at Y less the one at Z. The result may be either.
routine oef239_sub_kernel
    movw    XL, ARG1
    oef239_coefficientwise minus
    ret
end_routine oef239_sub_kernel

; With x at ARG1, s at Y and u at Z: x = s - x - u, and s = the old x less the new. u may be x.
; Every doubling and addition needs these three subtractions. Together, they load and store less.
routine oef239_new_x_kernel
    .set    OLD_X, 18
    .set    NEW_X, 19
    .set    PRIME, 20
    .set    PARTIAL, 21
    .set    OTHER, 22
    movw    XL, ARG1
    ldi     PRIME, OEF239_P
    .rept   OEF239_BYTES
    ld      OLD_X, X
    ld      NEW_X, Y
    ld      OTHER, Z+
    oef239_subtract PARTIAL, NEW_X, OTHER, PRIME
    oef239_subtract NEW_X, PARTIAL, OLD_X, PRIME
    oef239_subtract PARTIAL, OLD_X, NEW_X, PRIME
    st      X+, NEW_X
    st      Y+, PARTIAL
    .endr
    ret
end_routine oef239_new_x_kernel

; Copies a point from Z to X. Changes TEMP and r18.
routine oef239_copy_point
    .set    BYTES_LEFT, 18
    ldi     BYTES_LEFT, OEF239_POINT_BYTES
.Loef239_copy_byte:
    ld      TEMP, Z+
    st      X+, TEMP
    dec     BYTES_LEFT
    brne    .Loef239_copy_byte
    ret
end_routine oef239_copy_point

.endif
