; int256_signed_bits: prepares a secret scalar for a comb, or for windows that are never 0.
;
; The scalar k is at X, with one more byte of room. The order n of the group is in flash at Z.
; An even k is replaced by k - n, which is odd and gives the same point. The 33 bytes then become
; (k - 1)/2, in two's complement. Leaves X at them, and changes r0 and r18 to r20.
; Timing: constant.

.include "int256/moduli.S"

.ifndef INT256_SIGNED_BITS_S
.set INT256_SIGNED_BITS_S, 1

subroutine int256_signed_bits
    ld      INT256_MASK, X
    andi    INT256_MASK, 1
    dec     INT256_MASK
    call    int256_subtract_modulus
    sbc     TEMP, TEMP                  ; the sign, which also stays in the carry flag
    st      X, TEMP
    ldi     INT256_LEFT, INT256_BYTES
.Lint256_halve:
    ld      TEMP, -X
    ror     TEMP
    st      X, TEMP
    dec     INT256_LEFT
    brne    .Lint256_halve
    ret
end_routine int256_signed_bits

; Turns the scalar at the place `bits` into `count` bits that each stand for +1 or -1, as in
; lib/comb.inc. count is from 256 to 264.
.macro int256_recode bits:req, order:req, count:req
    find_place XL, \bits
    int256_constant \order
    call    int256_signed_bits
    adiw    XL, (\count - 1) / 8
    ld      INT256_BYTE, X
    subi    INT256_BYTE, 1 << ((\count - 1) % 8)        ; flips the top bit; none above it is read
    st      X, INT256_BYTE
.endm

.endif
