; secp160r1_odd_scalar: replaces the scalar k at Z, from 0 to n - 1, by an odd one.
;
; That is k' = k if k is odd, and otherwise k' = n - k, for which k' P = -k P. So 1 <= k' <= n.
; Leaves h = (k' - 1) / 2 in the 20 bytes at X, and X just past them.
; ARG1 is all ones if the sign was changed, or else 0. Changes r2 to r24.
; Timing: constant.
;
; An odd number can be written with no zero digit, so that every step of a walk does the same work.
; Reading each bit of h as -1 or +1, in place of 0 or 1, gives 2 h - (2^m - 1) over m bits, and
; one more +1 on top makes that 2 h + 1 = k'.

.include "lib/abi.inc"
.include "lib/chains.inc"
.include "secp160r1/field.inc"
.include "secp160r1/fast/moduli.inc"

.ifndef SECP160R1_ODD_SCALAR_S
.set SECP160R1_ODD_SCALAR_S, 1

.set VALUE, 2
.set CONSTANT, 23
.set NEGATE, ARG1

; One byte of n + (k with its bits flipped) + 1, or of 0 + k + 0.
.macro odd_scalar_byte
    ldd     VALUE+.Lmodulus_place, Z+.Lmodulus_place
    eor     VALUE+.Lmodulus_place, NEGATE
    ldi     CONSTANT, .Lmodulus_byte
    and     CONSTANT, NEGATE
    adc     VALUE+.Lmodulus_place, CONSTANT
.endm

subroutine secp160r1_odd_scalar
    ld      NEGATE, Z
    andi    NEGATE, 1
    subi    NEGATE, 1                   ; for an even k, all ones and a carry
    with_modulus_n each_modulus_byte, odd_scalar_byte
    shift_right VALUE, MODULUS_BYTES
    secp160r1_store_value_through_x
    ret
end_routine secp160r1_odd_scalar

.endif
