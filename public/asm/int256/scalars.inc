; Products modulo the order n of a curve's group. n is too irregular to fold, so they are reduced by
; Montgomery's method, and come out divided by R = 2^256. A protocol needs only a few, and both
; variants use the small product for them.

.include "lib/workspace.inc"
.include "int256/moduli.S"
.include "int256/small/mul-kernel.S"

.ifndef INT256_SCALARS_INC
.set INT256_SCALARS_INC, 1

; The kernel `name`: r = (a b + r) / R mod n, with r at r24:r25, a at Y and b at Z. If r22 is 0 and
; not FF, the old r counts as 0. b and the result are below n; a and the old r may be anything.
; `order` is n in flash, and `reduction` is its subroutine from lib/montgomery.inc.
; Changes:  every register and flag.
; Aliasing: any of the three may be the same.
; Timing:   constant.
.macro int256_scalar_kernel name:req, order:req, reduction:req
    begin_places FRAME
    places  1, ADDEND_MASK
    places  2, RESULT_AT
    places  INT256_BYTES, MARGIN, LOW_HALF, HIGH_HALF
    .set    .Lscalar_frame, NEXT_PLACE - FRAME
    .set    TOP, 21
subroutine \name
    movw    XL, YL
    open_frame .Lscalar_frame
    std     Y+ADDEND_MASK, ARG2
    store_bytes ARG1, 2, Y, RESULT_AT
    find_place ARG1, LOW_HALF
    movw    YL, XL
    call    int256_product_kernel_small

    recall  XL, RESULT_AT, 2
    ldd     INT256_MASK, Y+ADDEND_MASK
    find_place ZL, LOW_HALF
    ldi     TOP, 2
    clc
.Ladd_half\@:
    ldi     INT256_LEFT, INT256_BYTES
.Ladd_byte\@:
    ld      TEMP, X+
    and     TEMP, INT256_MASK
    ld      INT256_BYTE, Z
    adc     INT256_BYTE, TEMP
    st      Z+, INT256_BYTE
    dec     INT256_LEFT
    brne    .Ladd_byte\@
    clr     INT256_MASK                 ; the upper half takes only the carry
    load_bytes 0+XL, 2, Y, RESULT_AT
    dec     TOP
    brne    .Ladd_half\@

    adiw    YL, MARGIN
    ldi     ARG1, INT256_BYTES
    call    \reduction                  ; the sum was below R n, so this is below 2 n
    mov     TOP, r18
    sbiw    XL, INT256_BYTES
    int256_reduce_once \order, TOP
    find_place YL
    close_frame .Lscalar_frame
    ret
end_routine \name
.endm

; Calls such a kernel on places of a workspace.
.macro int256_scalar_product kernel:req, result:req, left:req, right:req, accumulate=0
    point_at \result, \left, \right
    ldi     ARG2, -(\accumulate)
    call    \kernel
.endm

.endif
