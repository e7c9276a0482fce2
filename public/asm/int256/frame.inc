; Where the generated 256-bit kernels keep their data.
;
; A kernel takes its result's address in ARG1, a in Y and b in Z, and changes every register.
; Its bytes have no registers of their own. Each gets one of r2 to r26 when it is made or loaded,
; and when none is free, the byte that is needed last is put away:
;
;     Y+NEAR+n    a byte that was put away, in the frame
;     Z+n         byte n of whatever point_z_at has last named: a, b, the result, or the far part of
;                 the frame, which holds bytes that must wait long
;
; Products go by chunks of four bytes. A row adds a chunk times one byte to four bytes of a sum, in
; two chains of additions, and makes a fifth byte above them. No carry can leave that byte.

.include "lib/abi.inc"
.include "lib/chains.inc"

.ifndef INT256_FRAME_INC
.set INT256_FRAME_INC, 1

; Reserves a frame at Y, with so many near and far bytes. Keeps in it the pointer to the result, and
; those to the operands that must be found again. Leaves Z at the last operand.
.macro open_pages operands:req, near:req, far:req, keep_a:req, keep_b:req
    .set    NIL, 27                     ; holds 0, as ZERO cannot between two muls
    .set    R_POINTER, FRAME
    .set    A_POINTER, R_POINTER + 2
    .set    B_POINTER, A_POINTER + 2
    .set    FAR_POINTER, B_POINTER + 2
    .set    NEAR, FAR_POINTER + 2
    .set    .Lpages_bytes, NEAR - FRAME + \near + \far
    .if     \operands == 1
    movw    ZL, YL
    .set    .La_pair, ZL
    .else
    movw    XL, YL
    .set    .La_pair, XL
    .endif
    open_frame .Lpages_bytes
    store_bytes ARG1, 2, Y, R_POINTER
    .if     \keep_a
    store_bytes .La_pair, 2, Y, A_POINTER
    .endif
    .if     \keep_b
    store_bytes 0+ZL, 2, Y, B_POINTER
    .endif
    .if     \far
    movw    ARG1, YL
    add_to_pair ARG1, NEAR+\near
    store_bytes ARG1, 2, Y, FAR_POINTER
    .endif
    clr     NIL
.endm

; Leaves the flags alone, so it may stand in a chain.
.macro point_z_at place:req
    ldd     ZL, Y+\place
    ldd     ZH, Y+\place+1
.endm

.macro close_pages
    close_frame .Lpages_bytes
.endm

.endif
