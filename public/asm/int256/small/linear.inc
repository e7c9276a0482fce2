; Sums and differences modulo a prime m in flash, as loops. Each is the body of a routine that C
; calls with r, a and b, which are all below m.

.include "int256/moduli.S"

.ifndef INT256_SMALL_LINEAR_INC
.set INT256_SMALL_LINEAR_INC, 1

; r = a + b or a - b, with the carry in the flag and X at r.
.macro int256_looped_chain mnemonic:req
    push_pairs YL
    movw    XL, ARG1
    movw    YL, ARG2
    movw    ZL, ARG3
    ldi     INT256_LEFT, INT256_BYTES
    clc
.Lchain\@:
    ld      INT256_BYTE, Y+
    ld      TEMP, Z+
    \mnemonic INT256_BYTE, TEMP
    st      X+, INT256_BYTE
    dec     INT256_LEFT
    brne    .Lchain\@
    pop_pairs YL
    movw    XL, ARG1
.endm

.macro int256_modular_sum modulus:req
    int256_looped_chain adc
    ldi     ARG1, 0
    rol     ARG1
    int256_reduce_once \modulus, ARG1
.endm

.macro int256_modular_difference modulus:req
    int256_looped_chain sbc
    sbc     INT256_MASK, INT256_MASK
    int256_constant \modulus
    call    int256_add_modulus
.endm

.endif
