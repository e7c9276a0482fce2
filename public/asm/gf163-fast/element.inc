; What the fast kernels of GF(2^163) share.
;
; An element is a polynomial over GF(2) of degree below 163, in 21 bytes, the lowest first.
; The modulus is f = x^163 + x^7 + x^6 + x^3 + 1.

.include "lib/abi.inc"
.include "lib/chains.inc"

.ifndef GF163_FAST_ELEMENT_INC
.set GF163_FAST_ELEMENT_INC, 1

.set GF163_FAST_BYTES, 21
.set GF163_FAST_TOP_BITS, 0x07          ; the bits of byte 20 that an element may have
.set GF163_FAST_F_LOW, 0xC9             ; byte 0 of f
.set GF163_FAST_F_HIGH, 0x08            ; byte 20 of f

; Copies registers two at a time. Both numbers begin at even registers.
.macro gf163_copy_registers to:req, from:req, count:req
    .set    .Lbyte, 0
    .rept   (\count + 1) / 2
    movw    \to+.Lbyte, \from+.Lbyte
    .set    .Lbyte, .Lbyte + 2
    .endr
.endm

.endif
