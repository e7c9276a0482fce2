; What signing and verifying share. Each keeps its state in a frame of its own, and reaches it with
; the macros of lib/workspace.inc.

.include "lib/abi.inc"
.include "lib/operands.inc"
.include "secp160r1/fast/scalars.S"
.include "secp160r1/fast/workspace.inc"

.ifndef SECP160R1_ECDSA_INC
.set SECP160R1_ECDSA_INC, 1

; Jumps to `target` unless the operand is from 1 to n - 1.
.macro ecdsa_require_scalar place:req, target:req
    address_of ZL, \place
    call    secp160r1_scalar_in_range
    brne    .Lin_range\@
    rjmp    \target
.Lin_range\@:
.endm

.endif
