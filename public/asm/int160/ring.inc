; An accumulator that moves up a long sum without ever being copied.
;
; Its registers form a ring: byte w of the sum lives in the register that is w places round. When
; the lowest byte is finished and stored, its register comes round again as the new top. In
; unrolled code the assembler does all the counting, so this costs no cycles.

.ifndef INT160_RING_INC
.set INT160_RING_INC, 1

; Makes a ring of the `size` registers from `first` up.
.macro ring_registers first:req, size:req
    .set    .Lring_first, \first
    .set    .Lring_size, \size
.endm

; Gives the names, in turn, to the registers of the sum's bytes from `weight` up.
.macro ring_bytes weight:req, names:vararg
    .set    .Lring_weight, \weight
    .irp    name, \names
    .set    \name, .Lring_first + .Lring_weight % .Lring_size
    .set    .Lring_weight, .Lring_weight + 1
    .endr
.endm

; Stores `count` bytes of the sum, from `weight` up, at X, and moves X on.
.macro ring_store weight:req, count:req
    .set    .Lring_byte, \weight
    .rept   \count
    ring_bytes .Lring_byte, FINISHED
    st      X+, FINISHED
    .set    .Lring_byte, .Lring_byte + 1
    .endr
.endm

; Clears `count` bytes of the sum, from `weight` up.
.macro ring_clear weight:req, count:req
    .set    .Lring_byte, \weight
    .rept   \count
    ring_bytes .Lring_byte, FRESH
    clr     FRESH
    .set    .Lring_byte, .Lring_byte + 1
    .endr
.endm

.endif
