; Montgomery reduction for m = p or m = n, which are each 2^160 and a short remainder.

.include "lib/montgomery.inc"

.ifndef SECP160R1_MONTGOMERY_INC
.set SECP160R1_MONTGOMERY_INC, 1

.set MONTGOMERY_MARGIN, 20

; The body of a subroutine for the modulus with these digits (see moduli.inc). Its contract is in
; lib/montgomery.inc.
.macro montgomery_reduction bytes:req, digits:vararg
    montgomery_division MONTGOMERY_MARGIN, 1, \bytes, \digits
.endm

.endif
