; r = a^(p^i), on spectra. r is at ARG1 and a is at Y; ed8191_frobenius gives i.
;
; Aliasing: none.
; Timing:   constant.
; Changes TEMP, r18, ARG2, X and Z.
;
; Raising to the power p leaves the coefficients alone, and sends t to t^8191 = 2^630 t = 64 t. As
; 64 is (-2)^6, word j of the result is a((-2)^(j + 6)): the spectrum just turns by six places.
;
; The factor t^12 turns too, so a value comes out multiplied by a constant from GF(p).

.include "ed8191/curve/workspace.inc"

.ifndef ED8191_FROBENIUS_S
.set ED8191_FROBENIUS_S, 1

.set ED8191_FROBENIUS_BYTES, 2 * 6

.set OFFSET, ARG2                       ; of the next byte of a
.set BYTES_LEFT, 18

subroutine ed8191_frobenius_kernel
    movw    XL, ARG1
    movw    ZL, YL
    clr     TEMP
    add     ZL, OFFSET
    adc     ZH, TEMP
    ldi     BYTES_LEFT, ED8191_SPECTRUM_BYTES
1:  ld      TEMP, Z+
    st      X+, TEMP
    inc     OFFSET
    cpi     OFFSET, ED8191_SPECTRUM_BYTES
    brne    2f
    movw    ZL, YL
2:  dec     BYTES_LEFT
    brne    1b
    ret
end_routine ed8191_frobenius_kernel

.macro ed8191_frobenius result:req, value:req, times:req
    point_at \result, \value
    ldi     ARG2, (\times * ED8191_FROBENIUS_BYTES) % ED8191_SPECTRUM_BYTES
    call    ed8191_frobenius_kernel
.endm

.endif
