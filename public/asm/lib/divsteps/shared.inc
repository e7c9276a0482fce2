; What the three parts of the divstep inversion share: its sizes, its memory and its registers.
; The method is explained in batches.inc.

.include "lib/abi.inc"
.include "lib/chains.inc"

.ifndef LIB_DIVSTEPS_SHARED_INC
.set LIB_DIVSTEPS_SHARED_INC, 1

.set DIVSTEP_BATCH, 15

; Sets the sizes for a modulus of `bits` bits, until the next use. It must take no more than
; 15 `batches` steps, and that number must be a multiple of 8, or one less.
.macro divstep_sizes bits:req, batches:req
    .set    DIVSTEP_COUNT, DIVSTEP_BATCH * \batches
    .set    SCALED_INVERSE_SHIFT, (DIVSTEP_COUNT + 1) / 8       ; the result is v = 256^this / x
    .set    DIVSTEP_BYTES, SCALED_INVERSE_SHIFT + 1             ; enough to show the last F's sign
    .set    DIVSTEP_WINDOW, (7 + DIVSTEP_BATCH + \bits + 8) / 8  ; spent bits, new ones, m, a sign

    ; The workspace. The two numbers of a pair are interleaved, byte by byte, so that one pointer
    ; reads both. Each is in two's complement, with room for two bytes more than DIVSTEP_BYTES.
    .set    DIVSTEP_FG, 0               ; the caller fills DIVSTEP_WINDOW bytes of each
    .set    DIVSTEP_DE, 2 * (DIVSTEP_BYTES + 2)
    .set    DIVSTEP_WORKSPACE, 2 * DIVSTEP_DE

    ; v lies over F and G, with the room that a Montgomery reduction wants below and above it.
    .set    SCALED_INVERSE, \bits / 8
    .set    SCALED_INVERSE_BYTES, SCALED_INVERSE_SHIFT + SCALED_INVERSE + 1
.endm

.macro divstep_registers
    .set    MATRIX_U, 2                 ; the batch's matrix, in four pairs
    .set    MATRIX_V, 4
    .set    MATRIX_Q, 6
    .set    MATRIX_R, 8
    .set    BASE, 10                    ; the workspace
    .set    NOTHING, 12                 ; 0, as mul takes r1
    .set    MAX_POSITIVE, 13            ; 127
    .set    START, 14                   ; the window's first byte: i / 8, after i steps
    .set    F_BYTE, 20                  ; mulsu and fmul reach only r16 to r23
    .set    G_BYTE, 21
    .set    ALIGNER, 22                 ; 2^(7 - i mod 8)
    .set    LENGTH, 23
    .set    ZETA, 24                    ; -(delta + 1/2), in a pair
.endm

; mask = FF if `byte` is negative, else 0.
.macro divstep_sign mask:req, byte:req
    cp      MAX_POSITIVE, \byte
    sbc     \mask, \mask
.endm

.endif
