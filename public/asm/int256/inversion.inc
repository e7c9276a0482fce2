; Inversion modulo any prime m of up to 256 bits.
;
; 600 divsteps (lib/divsteps/batches.inc) find v = 2^600 / a, and Montgomery's reduction by 75 bytes
; takes the 2^600 out. As -2^600 < v <= 2^600, the result (v + K m) / 2^600 is above -1, and at most
; m. It could be m only for a = 0, but then v = K = 0. So no last subtraction is needed.

.include "lib/divsteps/apply.inc"
.include "lib/divsteps/batches.inc"
.include "lib/divsteps/matrix.inc"
.include "lib/variants.inc"
.include "int256/numbers.S"

.ifndef INT256_INVERSION_INC
.set INT256_INVERSION_INC, 1

.macro int256_divstep_sizes
    divstep_sizes bits=256, batches=40
.endm

; The small variant has loops where the fast one is unrolled.
.macro int256_divstep_routines family:req
    int256_divstep_sizes
    divstep_matrix_routines \family, looped=IS_SMALL
    divstep_apply_routine \family, looped=IS_SMALL
    divsteps_routine \family
.endm

; Fills F from flash at Z and G from X, in the workspace at Y, and takes the steps. Keeps Y.
.macro int256_scaled_inverse_code
    .if     IS_SMALL
    int256_divstep_routines int256_small
    .else
    int256_divstep_routines int256
    .endif
in_variant subroutine, int256_scaled_inverse
    ldi     INT256_LEFT, INT256_BYTES
.Linterleave\@:
    read_flash TEMP, Z+
    st      Y+, TEMP
    ld      TEMP, X+
    st      Y+, TEMP
    dec     INT256_LEFT
    brne    .Linterleave\@
    .rept   2 * (DIVSTEP_WINDOW - INT256_BYTES)
    st      Y+, INT256_LEFT
    .endr
    add_to_pair YL, -2*DIVSTEP_WINDOW
    .if     IS_SMALL
    jmp     int256_small_divsteps
    .else
    jmp     int256_divsteps
    .endif
in_variant end_routine, int256_scaled_inverse
.endm

; The kernel `name`: r = 1/a mod m, or 0 for a = 0, with r at r24:r25 and a at Y. Both are below m.
; `modulus` is m in flash, and `reduction` is its subroutine from lib/montgomery.inc.
; Changes:  every register and flag.
; Aliasing: r may be a.
; Timing:   constant.
.macro int256_inversion_kernel name:req, modulus:req, reduction:req
    provide int256_scaled_inverse
    int256_divstep_sizes
in_variant subroutine, \name
    push_pairs ARG1
    movw    XL, YL
    open_frame DIVSTEP_WORKSPACE
    adiw    YL, FRAME
    int256_constant \modulus
    in_variant call, int256_scaled_inverse

    movw    ZL, YL
    add_to_pair ZL, DIVSTEP_WORKSPACE
    ld      XL, Z+                      ; r, as pushed above
    ld      XH, Z
    ldi     ARG1, SCALED_INVERSE_SHIFT
    call    \reduction
    movw    YL, ZL
    set_stack_pointer                   ; drops the frame and the pointer
    ret
in_variant end_routine, \name
.endm

.endif
