; Itoh and Tsujii's inversion: Algorithm 8.1 of Kumar's thesis.
;
; By Fermat's little theorem 1/a = a^(2^163 - 2), and in binary that exponent is 162 ones and a zero.
; Write a[n] for a to the power of n ones, a^(2^n - 1). Squaring it m times appends m zeros to the
; exponent, and multiplying by a[m] turns them into ones. The chain
;
;     1, 2, 4, 5, 10, 20, 40, 80, 81, 162
;
; and a last squaring take 9 multiplications and 162 squarings, whatever a is. 0 gives 0.

.include "gf163/field.inc"
.include "lib/operands.inc"

.ifndef GF163_ITOH_TSUJII_INC
.set GF163_ITOH_TSUJII_INC, 1

; ITOH_T = from^(2^count) factor.
.macro itoh_tsujii_step mul:req, sqr:req, from:req, count:req, factor:req
    call_with \sqr, ITOH_B, \from
    .if     \count > 1
    ldi     ITOH_SQUARINGS, \count-1
.Lsquare\@:
    call_with \sqr, ITOH_B, ITOH_B
    dec     ITOH_SQUARINGS
    brne    .Lsquare\@
    .endif
    call_with \mul, ITOH_T, ITOH_B, \factor
.endm

; Defines the routine name(r, a), in which r may be a. The routines mul(r, a, b) and sqr(r, a) follow
; avr-gcc's convention, and must let r be an input.
.macro itoh_tsujii name:req, mul:req, sqr:req
    .set    ITOH_RESULT, 12
    .set    ITOH_INPUT, 14
    .set    ITOH_SQUARINGS, 16
    operand ITOH_R, ITOH_RESULT
    operand ITOH_A, ITOH_INPUT
    operand ITOH_B, YL, FRAME
    operand ITOH_T, YL, FRAME+GF163_ELEMENT_BYTES

routine \name
    push_pairs ITOH_RESULT, ITOH_INPUT, YL
    push    ITOH_SQUARINGS
    open_frame 2*GF163_ELEMENT_BYTES
    movw    ITOH_RESULT, ARG1
    movw    ITOH_INPUT, ARG2
    itoh_tsujii_step \mul, \sqr, ITOH_A, 1, ITOH_A  ; T = a[2]
    itoh_tsujii_step \mul, \sqr, ITOH_T, 2, ITOH_T  ; T = a[4]
    itoh_tsujii_step \mul, \sqr, ITOH_T, 1, ITOH_A  ; T = a[5]
    itoh_tsujii_step \mul, \sqr, ITOH_T, 5, ITOH_T  ; T = a[10]
    itoh_tsujii_step \mul, \sqr, ITOH_T, 10, ITOH_T ; T = a[20]
    itoh_tsujii_step \mul, \sqr, ITOH_T, 20, ITOH_T ; T = a[40]
    itoh_tsujii_step \mul, \sqr, ITOH_T, 40, ITOH_T ; T = a[80]
    itoh_tsujii_step \mul, \sqr, ITOH_T, 1, ITOH_A  ; T = a[81]
    itoh_tsujii_step \mul, \sqr, ITOH_T, 81, ITOH_T ; T = a[162]
    call_with \sqr, ITOH_R, ITOH_T                  ; r = T^2
    close_frame 2*GF163_ELEMENT_BYTES
    pop     ITOH_SQUARINGS
    pop_pairs ITOH_RESULT, ITOH_INPUT, YL
    ret
end_routine \name
.endm

.endif
