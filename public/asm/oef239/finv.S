; void oef239_finv_paper(uint8_t r[17], const uint8_t a[17]);
;
; r = 1/a in GF(239^17), or 0 if a is 0.
; Aliasing: r may be a.
; Timing:   constant.
; Changes RAMPZ, as avr-gcc allows.
;
; Itoh and Tsujii's method: four multiplications, five Frobenius maps and one inverse modulo 239.
; See inv-kernel.S. The kernel needs a until the end, so it is given a copy.

.include "oef239/inv-kernel.S"

.ifndef OEF239_FINV_S
.set OEF239_FINV_S, 1

routine oef239_finv_paper
    push_saved
    push_pairs YL
    movw    ZL, ARG2
    adiw    ZL, OEF239_BYTES
    .rept   OEF239_BYTES
    ld      TEMP, -Z
    push    TEMP
    .endr
    in      YL, SPL
    in      YH, SPH
    adiw    YL, FRAME
    oef239_numerator 1
    call    oef239_inv_kernel
    add_to_pair YL, OEF239_BYTES-FRAME
    set_stack_pointer
    pop_pairs YL
    pop_saved
    clr     ZERO
    ret
end_routine oef239_finv_paper

.endif
