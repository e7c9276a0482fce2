; Walking down the 163 bits of a scalar, in call-saved registers.

.include "sect163r2/statements.inc"

.ifndef SECT163R2_SCALAR_INC
.set SECT163R2_SCALAR_INC, 1

; Starts at the top bit of the scalar that `pair` points at. Changes `pair`.
.macro b163_first_bit pair:req
    add_to_pair \pair, B163_BYTES-1
    movw    K_POINTER, \pair
    ldi     BIT_MASK, 1 << ((B163_BITS - 1) & 7)
    ldi     BITS_LEFT, B163_BITS
.endm

; `bit` is 0 if the present bit is, and the Z flag says so.
.macro b163_read_bit bit:req
    movw    ZL, K_POINTER
    ld      \bit, Z
    and     \bit, BIT_MASK
.endm

; Moves down one bit and goes to `again`, unless that was the last. The branches depend only on the
; bit's position.
.macro b163_next_bit again:req
    lsr     BIT_MASK
    brcc    .Lsame_byte\@
    sbc     K_POINTER, ZERO
    sbc     K_POINTER+1, ZERO
    ldi     BIT_MASK, 0x80
.Lsame_byte\@:
    dec     BITS_LEFT
    brne    \again
.endm

.endif
