; uint8_t secp160r1_on_curve(const uint8_t point[40]);
;
; Returns 1 if x and y are below p and y^2 = x^3 - 3x + b, or else 0. As b is not 0, all zeros
; fails. The curve's order is prime, so a point that passes has order n and is safe to multiply.
; It follows the avr-gcc convention.
; Timing: the same for all points that pass.

.include "secp160r1/fast/workspace.inc"

.ifndef SECP160R1_ON_CURVE_S
.set SECP160R1_ON_CURVE_S, 1

secp160r1_workspace calls=0
secp160r1_linear_registers
.set COORDINATES_LEFT, ARG1

routine secp160r1_on_curve
    secp160r1_open_workspace DIGITS
    movw    ZL, ARG1
    find_place XL, X2
    call    secp160r1_copy_point

    sbiw    XL, SECP160R1_ENTRY_BYTES
    ldi     COORDINATES_LEFT, 2
.Lon_curve_coordinate:
    secp160r1_load_value
    secp160r1_chain_p cp, cpc
    brlo    .Lon_curve_below_p
    ldi     ARG1, 0
    rjmp    .Lon_curve_return
.Lon_curve_below_p:
    dec     COORDINATES_LEFT
    brne    .Lon_curve_coordinate

    find_place XL, X1                   ; b, lowest word first
    .irp    word, 0xFA45, 0xC565, 0xD4AD, 0x81D4, 0xF89F, 0x65AC, 0x7A8B, 0x54BD, 0xBEFC, 0x1C97
    ldi     CONSTANT, lo8(\word)
    st      X+, CONSTANT
    ldi     CONSTANT, hi8(\word)
    st      X+, CONSTANT
    .endr
    set_element T2, 3
    lazy_sqr T1, X2                     ; T1 = x^2
    lazy_sub T1, T1, T2                 ; T1 = x^2 - 3
    lazy_mul T1, T1, X2                 ; T1 = x^3 - 3x
    lazy_add T1, T1, X1                 ; T1 = x^3 - 3x + b
    lazy_sqr T2, Y2                     ; T2 = y^2
    lazy_sub T1, T1, T2                 ; T1 = x^3 - 3x + b - y^2
    call_kernel secp160r1_normalise_kernel, T1, T1          ; T1 = T1 mod p

    find_place ZL, T1
    clr     ARG1
    .rept   SECP160R1_BYTES
    ld      TEMP, Z+
    or      ARG1, TEMP
    .endr
    cpi     ARG1, 1                     ; borrows only from 0
    ldi     ARG1, 0
    rol     ARG1
.Lon_curve_return:
    close_workspace
    ret
end_routine secp160r1_on_curve

.endif
