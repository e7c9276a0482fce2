; secp256r1_scalar_in_range: clears the Z flag if the number at X is from 1 to n - 1, and sets it if
; not. Leaves X just above it, and changes r0, r18 to r20 and Z.
; Timing: constant.

.include "int256/moduli.S"
.include "secp256r1/order.S"

.ifndef SECP256R1_SCALAR_RANGE_S
.set SECP256R1_SCALAR_RANGE_S, 1

subroutine secp256r1_scalar_in_range
    int256_constant secp256r1_order
    call    int256_compare
    sbc     INT256_MASK, INT256_MASK
    sbiw    XL, INT256_BYTES
    call    int256_test
    and     INT256_BYTE, INT256_MASK
    ret
end_routine secp256r1_scalar_in_range

; Jumps to `target` unless the number at X is such a scalar.
.macro secp256r1_require_scalar target:req
    call    secp256r1_scalar_in_range
    brne    .Lin_range\@
    rjmp    \target
.Lin_range\@:
.endm

.endif
