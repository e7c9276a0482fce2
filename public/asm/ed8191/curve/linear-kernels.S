; Two kernels that each do the work of two additions in one pass over the spectra, which saves
; loads and stores. Called only from assembly.
;
; Every word, in and out, is below p.
; Changes:  r18 to r31, and the flags. r1 need not be zero.
; Timing:   constant.

.include "ed8191/field.inc"

.ifndef ED8191_LINEAR_KERNELS_S
.set ED8191_LINEAR_KERNELS_S, 1

.set PAIRS_LEFT, 18
.set LEFT, 20
.set RIGHT, 22
.set SUM, 24

; (a, b) = (a + b, a - b), with a at Y and b at Z. They must not overlap.
subroutine ed8191_butterfly_kernel
    ldi     PAIRS_LEFT, ED8191_M
1:  .rept   2
    mersenne_load LEFT, Y, 0
    mersenne_load RIGHT, Z, 0
    movw    SUM, LEFT
    mersenne_add SUM, RIGHT
    mersenne_below_p SUM, SUM+1
    st      Y+, SUM
    st      Y+, SUM+1
    mersenne_sub LEFT, RIGHT
    mersenne_wrap LEFT, LEFT+1
    st      Z+, LEFT
    st      Z+, LEFT+1
    .endr
    dec     PAIRS_LEFT
    brne    1b
    ret
end_routine ed8191_butterfly_kernel

; r = a - 2 b, with r at r24:r25, a at Y and b at Z. r may be a or b.
subroutine ed8191_sub_twice_kernel
    movw    XL, ARG1
    ldi     PAIRS_LEFT, ED8191_M
1:  .rept   2
    ld      LEFT, Y+
    ld      LEFT+1, Y+
    ld      RIGHT, Z+
    ld      RIGHT+1, Z+
    .rept   2
    mersenne_sub LEFT, RIGHT
    mersenne_wrap LEFT, LEFT+1
    .endr
    st      X+, LEFT
    st      X+, LEFT+1
    .endr
    dec     PAIRS_LEFT
    brne    1b
    ret
end_routine ed8191_sub_twice_kernel

.endif
