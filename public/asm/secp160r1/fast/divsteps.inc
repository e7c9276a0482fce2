; What the three parts of the divstep inversion share: its sizes, its memory and its registers.
; The method is explained in divsteps.S.

.include "lib/abi.inc"
.include "lib/chains.inc"

.ifndef SECP160R1_DIVSTEPS_INC
.set SECP160R1_DIVSTEPS_INC, 1

.set DIVSTEP_BATCH, 15
.set DIVSTEP_BATCHES, 25
.set DIVSTEP_COUNT, DIVSTEP_BATCH * DIVSTEP_BATCHES
.set DIVSTEP_BYTES, 48                  ; the last F is +-2^375, whose sign first shows in bit 376
.set DIVSTEP_WINDOW, 23                 ; up to 7 spent bits, 15 new ones, 161, and a sign

; The workspace. The two numbers of a pair are interleaved, byte by byte, so that one pointer reads
; both. Each is in two's complement, with room for two bytes more than DIVSTEP_BYTES.
.set DIVSTEP_FG, 0                      ; the caller fills DIVSTEP_WINDOW bytes of each
.set DIVSTEP_DE, 2 * (DIVSTEP_BYTES + 2)
.set DIVSTEP_WORKSPACE, 2 * DIVSTEP_DE

; The result, v, lies over F and G, with the room that montgomery.inc wants below and above it.
.set SCALED_INVERSE, 20
.set SCALED_INVERSE_SHIFT, 47           ; v = 256^47 / x
.set SCALED_INVERSE_BYTES, SCALED_INVERSE_SHIFT + 21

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
