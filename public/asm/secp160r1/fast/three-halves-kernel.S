; secp160r1_three_halves_kernel: r = 3a / 2 mod p, with r at r24:r25 and a at Y.
;
; Both are lazy: below 2^160, but perhaps not below p. Changes every register.
; Aliasing: r may be a.
; Timing:   constant.
;
; r = a + a / 2. Halving an odd a leaves 1/2 over, which is (p + 1) / 2 = 2^159 - 2^30 mod p. A
; rotation supplies the 2^159, and the 2^30 comes off in the same chain that folds the carry.

.include "secp160r1/fast/linear.inc"

.ifndef SECP160R1_THREE_HALVES_KERNEL_S
.set SECP160R1_THREE_HALVES_KERNEL_S, 1

secp160r1_linear_registers
.set ODD, 22                            ; these three are masks: all ones or all zeros
.set CARRIED, XL
.set NEGATIVE, XH

subroutine secp160r1_three_halves_kernel
    clr     ZERO
    load_bytes VALUE, SECP160R1_BYTES, Y
    mov     ODD, VALUE
    lsr     ODD
    sbc     ODD, ODD
    .set    .Lbyte, SECP160R1_BYTES
    .rept   SECP160R1_BYTES             ; the low bit goes in at the top
    .set    .Lbyte, .Lbyte - 1
    ror     VALUE+.Lbyte
    .endr
    chain_memory add, adc, VALUE, SECP160R1_BYTES, Y        ; at most 2^161 - 2
    sbc     CARRIED, CARRIED

    ; The correction is 2^31 + 1 if that carried, less 2^30 if a is odd. It is negative only for an
    ; odd a with no carry, and then VALUE >= 2^159 can bear it.
    mov     CONSTANT, CARRIED
    andi    CONSTANT, 0x80
    andi    ODD, 0x40
    sub     CONSTANT, ODD
    sbc     NEGATIVE, NEGATIVE
    asr     CARRIED                     ; the flag again, as the 1
    continue_chain adc, VALUE, 3
    adc     VALUE+3, CONSTANT
    continue_chain adc, VALUE+4, SECP160R1_BYTES-4, NEGATIVE

    adc     NEGATIVE, ZERO              ; a negative correction always carries, which means nothing
    lsr     NEGATIVE                    ; if a positive one did, VALUE < 2^31
    secp160r1_fold_flag adc, SECP160R1_REFOLD_BYTES
    secp160r1_store_value ARG1
    ret
end_routine secp160r1_three_halves_kernel

.endif
