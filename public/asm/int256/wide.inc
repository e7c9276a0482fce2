; A modular product in two steps: the whole product goes to the stack, and is reduced from there.

.include "lib/workspace.inc"

.ifndef INT256_WIDE_INC
.set INT256_WIDE_INC, 1

; The body of a kernel. `product` and `reduction` are kernels too.
.macro int256_reduced_product product:req, reduction:req
    begin_places FRAME
    places  2, RESULT_AT
    places  64, WIDE
    movw    XL, YL
    open_frame NEXT_PLACE-FRAME
    store_bytes ARG1, 2, Y, RESULT_AT
    movw    ARG1, YL
    adiw    ARG1, WIDE
    movw    YL, XL
    call    \product
    recall  ARG1, RESULT_AT, 2
    adiw    YL, WIDE
    call    \reduction
    find_place YL
    close_frame NEXT_PLACE-FRAME
.endm

.endif
