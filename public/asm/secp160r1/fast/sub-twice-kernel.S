; secp160r1_sub_twice_kernel: r = a - 2b and then a = r - b, mod p, with r at r24:r25, a at Y and
; b at Z.
;
; All are lazy: below 2^160, but perhaps not below p. Changes every register.
; Aliasing: none.
; Timing:   constant.
;
; Every point formula ends its x with these two steps. Together they cost little more than half of
; three subtractions, as the value stays in registers.

.include "secp160r1/fast/linear.inc"

.ifndef SECP160R1_SUB_TWICE_KERNEL_S
.set SECP160R1_SUB_TWICE_KERNEL_S, 1

secp160r1_linear_registers
.set DOUBLE, VALUE + 1                  ; 2b, one register above the bytes of a that it meets
.set OWED, CONSTANT
.set OWED_BYTE3, XL
.set OWED_BYTE4, XH

subroutine secp160r1_sub_twice_kernel
    clr     ZERO
    load_bytes DOUBLE, SECP160R1_BYTES, Z
    chain   add, adc, DOUBLE, DOUBLE, SECP160R1_BYTES
    clr     OWED
    adc     OWED, ZERO
    .set    .Lbyte, 0
    .rept   SECP160R1_BYTES             ; the flag is clear, and each byte frees the next register
    ldd     VALUE+.Lbyte, Y+.Lbyte
    sbc     VALUE+.Lbyte, DOUBLE+.Lbyte
    .set    .Lbyte, .Lbyte + 1
    .endr
    adc     OWED, ZERO                  ; a - 2b = VALUE - OWED * 2^160, with OWED <= 2

    mov     OWED_BYTE4, OWED            ; OWED * 2^31 straddles two bytes
    clr     OWED_BYTE3
    lsr     OWED_BYTE4
    ror     OWED_BYTE3
    sub     VALUE, OWED
    continue_chain sbc, VALUE+1, 2
    sbc     VALUE+3, OWED_BYTE3
    sbc     VALUE+4, OWED_BYTE4
    continue_chain sbc, VALUE+5, SECP160R1_BYTES-5          ; if it borrows, VALUE > 2^160 - 2^33
    secp160r1_fold_flag sbc, SECP160R1_REFOLD_BYTES

    movw    XL, ARG1                    ; Y and Z are still needed
    secp160r1_store_value_through_x
    secp160r1_lazy_subtract
    store_bytes VALUE, SECP160R1_BYTES, Y
    ret
end_routine secp160r1_sub_twice_kernel

.endif
