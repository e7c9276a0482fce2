; Small loops that set a number of 32 bytes at X against a modulus m, which is in flash at Z. Their
; contract is that of numbers.S.

.include "int256/numbers.S"

.ifndef INT256_MODULI_S
.set INT256_MODULI_S, 1

; Combines the number with m, or with 0 if INT256_MASK is 0. The last carry is left in the flag.
.macro int256_masked_chain mnemonic:req
    ldi     INT256_LEFT, INT256_BYTES
    clc
.Lmasked\@:
    ld      INT256_BYTE, X
    read_flash TEMP, Z+
    and     TEMP, INT256_MASK
    \mnemonic INT256_BYTE, TEMP
    st      X+, INT256_BYTE
    dec     INT256_LEFT
    brne    .Lmasked\@
.endm

subroutine int256_add_modulus
    int256_masked_chain adc
    ret
end_routine int256_add_modulus

subroutine int256_subtract_modulus
    int256_masked_chain sbc
    ret
end_routine int256_subtract_modulus

; Sets the carry flag if the number is below m.
subroutine int256_compare
    ldi     INT256_LEFT, INT256_BYTES
    clc
.Lint256_compare:
    ld      INT256_BYTE, X+
    read_flash TEMP, Z+
    cpc     INT256_BYTE, TEMP
    dec     INT256_LEFT
    brne    .Lint256_compare
    ret
end_routine int256_compare

; Brings the number from below 2 m to below m. It goes on in `top`, a register from r21 up that
; holds 0 or 1.
.macro int256_reduce_once modulus:req, top:req
    int256_constant \modulus
    call    int256_compare
    sbci    \top, 0
    sbc     INT256_MASK, INT256_MASK
    com     INT256_MASK
    sbiw    XL, INT256_BYTES
    int256_constant \modulus
    call    int256_subtract_modulus
.endm

; Jumps to `target` unless the number is below m.
.macro int256_require_below modulus:req, target:req
    int256_constant \modulus
    call    int256_compare
    brlo    .Lbelow\@
    rjmp    \target
.Lbelow\@:
.endm

.endif
