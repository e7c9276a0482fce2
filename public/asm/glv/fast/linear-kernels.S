; Linear kernels for glv160's point formulas. The result's address is in r25:r24, and the operands
; are at Y and Z. Values are below 2^160, but perhaps not below p. Every register may change, but
; not the T flag.
;
; Timing: variable. The scalar is public anyway, so a correction by p is a branch and not a mask.
; And p = u 2^144 + 1, so that touches just three bytes, unless the lowest one carries.

.include "lib/chains.inc"
.include "glv/glv160.inc"

.ifndef GLV160_LINEAR_KERNELS_S
.set GLV160_LINEAR_KERNELS_S, 1

glv160_parameters
.set VALUE, 3
.set ONE, 23
.set U, 24

.macro glv160_begin_linear
    movw    XL, ARG1
    clr     ZERO
    ldi     ONE, 1
    set_pair U, GLV_U
    load_bytes VALUE, GLV_BYTES, Y
.endm

; Adds p (with add and adc) or subtracts it (with sub and sbc), and leaves the carry.
.macro glv160_apply_p first:req, rest:req, number:req
    \first  \number, ONE
    brcc    .Lglv_top\@
    continue_chain \rest, \number+1, GLV_BYTES-3
.Lglv_top\@:
    chain   \rest, \rest, \number+GLV_BYTES-2, U, 2
.endm

; If the chain before this carried, applies p until a carry cancels that: twice at most.
.macro glv160_correct first:req, rest:req, number=VALUE
    brcc    .Lglv_corrected\@
.Lglv_again\@:
    glv160_apply_p \first, \rest, \number
    brcc    .Lglv_again\@
.Lglv_corrected\@:
.endm

.macro glv160_subtract_z
    chain_memory sub, sbc, VALUE, GLV_BYTES, Z
    glv160_correct add, adc
.endm

.macro glv160_store_result
    .set    .Lbyte, 0
    .rept   GLV_BYTES
    st      X+, VALUE+.Lbyte
    .set    .Lbyte, .Lbyte + 1
    .endr
.endm

; r = a - b. r may be a or b.
subroutine glv160_quick_sub_kernel
    glv160_begin_linear
    glv160_subtract_z
    glv160_store_result
    ret
end_routine glv160_quick_sub_kernel

; r = a - b - c, where c lies just above b.
subroutine glv160_sub_pair_kernel
    glv160_begin_linear
    glv160_subtract_z
    adiw    ZL, GLV_BYTES
    glv160_subtract_z
    glv160_store_result
    ret
end_routine glv160_sub_pair_kernel

; r = a - 2b, and then a = b - r. All three must differ.
subroutine glv160_sub_twice_kernel
    glv160_begin_linear
    glv160_subtract_z
    glv160_subtract_z
    glv160_store_result
    clc
    .set    .Lbyte, 0
    .rept   GLV_BYTES                   ; one register lower, as each byte of r frees the next
    ldd     VALUE-1+.Lbyte, Z+.Lbyte
    sbc     VALUE-1+.Lbyte, VALUE+.Lbyte
    .set    .Lbyte, .Lbyte + 1
    .endr
    glv160_correct add, adc, VALUE-1
    store_bytes VALUE-1, GLV_BYTES, Y
    ret
end_routine glv160_sub_twice_kernel

; r = a + a / 2. r may be a.
subroutine glv160_three_halves_kernel
    glv160_begin_linear
    clc
    sbrs    VALUE, 0
    rjmp    .Lglv160_even
    glv160_apply_p add, adc, VALUE
.Lglv160_even:
    .set    .Lbyte, GLV_BYTES
    .rept   GLV_BYTES                   ; the carry of a + p goes in at the top
    .set    .Lbyte, .Lbyte - 1
    ror     VALUE+.Lbyte
    .endr
    chain_memory add, adc, VALUE, GLV_BYTES, Y
    glv160_correct sub, sbc
    glv160_store_result
    ret
end_routine glv160_three_halves_kernel

.endif
