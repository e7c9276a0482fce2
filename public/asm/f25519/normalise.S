; f25519_normalise: a value at Z. Called only from assembly.
;
; Brings a value below 2p to below p, in place.
; Changes:  r0 to r27, and the flags.
; Timing:   constant.
;
; To subtract p is to add 19 and drop bit 255. A comparison with p says whether to add 19 or 0.

.include "f25519/field.inc"

.ifndef F25519_NORMALISE_S
.set F25519_NORMALISE_S, 1

subroutine f25519_normalise
    f25519_registers
    load_bytes VALUE, KEPT_BYTES, Z
    ldi     TERM, 0xEC                  ; p - 1, less the value, borrows if that is p or more
    cp      TERM, VALUE
    ldi     TERM, 0xFF
    .set    .Lplace, 1
    .rept   F25519_BYTES - 1
    .if     .Lplace == F25519_BYTES - 1
    ldi     TERM, 0x7F
    .endif
    .if     .Lplace < KEPT_BYTES
    cpc     TERM, VALUE+.Lplace
    .else
    ldd     BYTE, Z+.Lplace
    cpc     TERM, BYTE
    .endif
    .set    .Lplace, .Lplace + 1
    .endr
    sbc     TERM, TERM
    andi    TERM, 19
    clr     NIL
    f25519_second_pass add, adc, 0x7F
    ret
end_routine f25519_normalise

; The body of a routine that C calls: a kernel, and then its result brought below p.
.macro f25519_wrap_normalised kernel:req
    push_saved
    push_pairs YL, ARG1
    movw    YL, ARG2
    movw    ZL, ARG3
    call    \kernel
    pop_pairs ZL
    call    f25519_normalise
    clr     ZERO
    pop_pairs YL
    pop_saved
.endm

.endif
