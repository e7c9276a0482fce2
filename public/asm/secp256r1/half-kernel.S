; secp256r1_half_kernel: r at r24:r25, a at Y. Called only from assembly.
;
; r = a / 2 mod p, below 2^256. a is any value below 2^256.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r may be a.
; Timing:   constant.
;
; An odd a gets (p + 1)/2 after the shift. That ends in 11 bytes of 0, so the bytes that have no
; register are finished as soon as they are shifted.

.include "secp256r1/linear.inc"

.ifndef SECP256R1_HALF_KERNEL_S
.set SECP256R1_HALF_KERNEL_S, 1

secp256r1_linear_registers

subroutine secp256r1_half_kernel
    movw    ZL, ARG1
    load_bytes KEPT, KEPT_BYTES, Y, STORED_BYTES
    shift_right KEPT, KEPT_BYTES
    .set    .Lplace, STORED_BYTES
    .rept   STORED_BYTES
    .set    .Lplace, .Lplace - 1
    ldd     BYTE, Y+.Lplace
    ror     BYTE
    std     Z+.Lplace, BYTE
    .endr
    sbc     MASK, MASK
    clr     ZERO

    ldi     TERM, 0x80                  ; (p + 1)/2 = 2^255 - 2^223 + 2^191 + 2^95
    and     TERM, MASK
    ldi     BYTE, 0x7F
    and     BYTE, MASK
    add     KEPT, TERM
    continue_chain adc, KEPT+1, 11
    adc     TOP_WORD-5, TERM
    continue_chain adc, TOP_WORD-4, 3
    adc     TOP_WORD-1, TERM
    continue_chain adc, TOP_WORD, 3, MASK
    adc     TOP_WORD+3, BYTE
    store_bytes KEPT, KEPT_BYTES, Z, STORED_BYTES
    ret
end_routine secp256r1_half_kernel

.endif
