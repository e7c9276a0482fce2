; The integers modulo p = 2^255 - 19.
;
; Kernels pass values that are not fully reduced, in two sizes:
;
;     short   below 2^255: every product, and all that is added or subtracted
;     long    below 2^256: every sum and difference, which only a product may take
;
; So an addition needs no reduction at all. Only the last result is brought below p.

.include "lib/abi.inc"
.include "lib/chains.inc"

.ifndef F25519_FIELD_INC
.set F25519_FIELD_INC, 1

.set F25519_BYTES, 32

; The lowest bytes of a value stay in registers between two passes, and the others in memory.
.macro f25519_registers
    .set    KEPT_BYTES, 21
    .set    VALUE, 2
    .set    BYTE, 23
    .set    TERM, XL                    ; what the second pass adds or subtracts
    .set    NIL, XH
.endm

; Adds TERM to the value (add, adc) or subtracts it (sub, sbc), and stores the result at Z, where
; the upper bytes are already. The top byte keeps the bits of `top_mask`.
.macro f25519_second_pass first:req, rest:req, top_mask=0xFF
    \first  VALUE, TERM
    continue_chain \rest, VALUE+1, KEPT_BYTES-1, NIL
    store_bytes VALUE, KEPT_BYTES, Z
    .set    .Lplace, KEPT_BYTES
    .rept   F25519_BYTES - KEPT_BYTES
    ldd     BYTE, Z+.Lplace
    \rest   BYTE, NIL
    .if     .Lplace == F25519_BYTES - 1 && \top_mask != 0xFF
    andi    BYTE, \top_mask
    .endif
    std     Z+.Lplace, BYTE
    .set    .Lplace, .Lplace + 1
    .endr
.endm

; r = a - b, with a kernel's arguments. If that borrows, it stands for a - b + 2^256, and `fold` is
; taken away: 38 leaves it congruent, and so does 19 if `top_mask` also takes away 2^255.
.macro f25519_subtract fold:req, top_mask=0xFF
    f25519_registers
    movw    XL, ARG1
    adiw    XL, KEPT_BYTES
    load_bytes VALUE, KEPT_BYTES, Y
    chain_memory sub, sbc, VALUE, KEPT_BYTES, Z
    .set    .Lplace, KEPT_BYTES
    .rept   F25519_BYTES - KEPT_BYTES
    ldd     BYTE, Y+.Lplace
    ldd     TEMP, Z+.Lplace
    sbc     BYTE, TEMP
    st      X+, BYTE
    .set    .Lplace, .Lplace + 1
    .endr
    sbc     TERM, TERM
    andi    TERM, \fold
    clr     NIL
    movw    ZL, ARG1
    f25519_second_pass sub, sbc, \top_mask
.endm

.endif
