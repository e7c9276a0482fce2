; Arithmetic modulo the group order n, on numbers of 21 bytes. R stands for 256^21.
;
; n is too irregular to reduce by folding, as p does, so a product is reduced by Montgomery's
; method, and comes out divided by R. Nothing is ever converted to make up for that: the one
; inversion that ECDSA needs supplies as many factors of R as the products will take away.
;
; Timing: all are constant. The kernels change every register.

.include "lib/abi.inc"
.include "lib/chains.inc"
.include "secp160r1/fast/inversion.inc"
.include "secp160r1/fast/moduli.inc"
.include "secp160r1/fast/montgomery.inc"

.ifndef SECP160R1_SCALARS_S
.set SECP160R1_SCALARS_S, 1

.set SCALAR_BYTES, MODULUS_BYTES

; Montgomery reduction by n. Its contract is in montgomery.inc.
subroutine secp160r1_montgomery_n
    with_modulus_n montgomery_reduction, SCALAR_BYTES
    ret
end_routine secp160r1_montgomery_n

; Clears the Z flag if the number at Z is from 1 to n - 1, and sets it if not.
; Changes r0, r18 and r19.

.set CONSTANT, 18
.set ANY_BITS, 19

.macro scalar_compare_byte
    ldd     TEMP, Z+.Lmodulus_place
    or      ANY_BITS, TEMP
    ldi     CONSTANT, .Lmodulus_byte
    cpc     TEMP, CONSTANT
.endm

subroutine secp160r1_scalar_in_range
    sub     ANY_BITS, ANY_BITS          ; and clears the carry
    with_modulus_n each_modulus_byte, scalar_compare_byte
    sbc     CONSTANT, CONSTANT          ; FF if below n
    and     ANY_BITS, CONSTANT
    ret
end_routine secp160r1_scalar_in_range

; Puts a number at the bottom of `size` bytes at Y+MONTGOMERY_MARGIN, with zeros above it.
; X points at the number. Changes TEMP, X and Z.
.macro scalar_widen size:req, counter:req
    movw    ZL, YL
    adiw    ZL, MONTGOMERY_MARGIN
    ldi     \counter, SCALAR_BYTES
.Lcopy\@:
    ld      TEMP, X+
    st      Z+, TEMP
    dec     \counter
    brne    .Lcopy\@
    clr     TEMP
    ldi     \counter, (\size) - SCALAR_BYTES
.Lclear\@:
    st      Z+, TEMP
    dec     \counter
    brne    .Lclear\@
.endm

; r = (r + a b) / R mod n, with r at r24:r25, a at Y and b at Z. b is below n; a and r may start as
; anything. The result is below n. Aliasing: any of the three may be the same.

.set VALUE, 2                           ; a, and later the result
.set MULTIPLIER, 23                     ; a byte of b
.set CONSTANT, 23
.set CARRY_BYTE, 24
.set BORROWED, 24
.set NOTHING, 25
.set ROWS_LEFT, ZL
.set BYTE, ZH
.set FRAME_BYTES, MONTGOMERY_MARGIN + 2 * SCALAR_BYTES

.macro scalar_subtract_byte
    ldi     CONSTANT, .Lmodulus_byte
    sbc     VALUE+.Lmodulus_place, CONSTANT
.endm

.macro scalar_restore_byte
    ldi     CONSTANT, .Lmodulus_byte
    and     CONSTANT, BORROWED
    adc     VALUE+.Lmodulus_place, CONSTANT
.endm

subroutine secp160r1_scalar_mul_add_kernel
    load_bytes VALUE, SCALAR_BYTES, Y
    push_pairs ARG1
    movw    XL, ARG1
    movw    ARG1, ZL
    open_frame FRAME_BYTES
    adiw    YL, FRAME
    scalar_widen 2*SCALAR_BYTES, MULTIPLIER             ; t = r
    movw    XL, ARG1
    clr     NOTHING
    ldi     ROWS_LEFT, SCALAR_BYTES

.Lscalar_mul_add_row:                   ; t += a b[i] 256^i, with Y moving up by one for each row
    ld      MULTIPLIER, X+
    clr     CARRY_BYTE
    .set    .Lplace, 0
    .rept   SCALAR_BYTES
    ldd     BYTE, Y+MONTGOMERY_MARGIN+.Lplace
    mul     VALUE+.Lplace, MULTIPLIER
    add     BYTE, PRODUCT_LOW           ; 255^2 + 255 + 255 still fits two bytes
    adc     PRODUCT_HIGH, NOTHING
    add     BYTE, CARRY_BYTE
    mov     CARRY_BYTE, PRODUCT_HIGH
    adc     CARRY_BYTE, NOTHING
    std     Y+MONTGOMERY_MARGIN+.Lplace, BYTE
    .set    .Lplace, .Lplace + 1
    .endr
    std     Y+MONTGOMERY_MARGIN+SCALAR_BYTES, CARRY_BYTE
    adiw    YL, 1
    dec     ROWS_LEFT
    breq    .Lscalar_mul_add_reduce
    rjmp    .Lscalar_mul_add_row

.Lscalar_mul_add_reduce:                ; t <= (R - 1) n, so (t + K n) / R < 2 n
    ldd     ZL, Y+FRAME_BYTES-SCALAR_BYTES              ; r, as pushed above
    ldd     ZH, Y+FRAME_BYTES-SCALAR_BYTES+1
    sbiw    YL, SCALAR_BYTES
    movw    XL, ZL
    ldi     ARG1, SCALAR_BYTES
    rcall   secp160r1_montgomery_n      ; moves Y up by 42
    close_frame MONTGOMERY_MARGIN+2-FRAME               ; with the pointer

    load_bytes VALUE, SCALAR_BYTES, Z
    clc
    with_modulus_n each_modulus_byte, scalar_subtract_byte
    sbc     BORROWED, BORROWED
    clc
    with_modulus_n each_modulus_byte, scalar_restore_byte
    store_bytes VALUE, SCALAR_BYTES, Z
    ret
end_routine secp160r1_scalar_mul_add_kernel

; r = 256^count / a mod n, with r at r24:r25, a at Y, and count, from 1 to 42, in r22. a is from 1
; to n - 1, and so is r. The time depends on count alone. Aliasing: r may be a.

.set RESULT, 2
.set FRAME_BASE, 4
.set COUNT, 22
.set BYTES_LEFT, 23
.set FRAME_BYTES, MONTGOMERY_MARGIN + 3 * SCALAR_BYTES

subroutine secp160r1_scalar_inv_kernel
    movw    RESULT, ARG1
    movw    XL, YL
    open_frame FRAME_BYTES
    movw    FRAME_BASE, YL
    adiw    YL, FRAME
    scalar_widen 3*SCALAR_BYTES, BYTES_LEFT
    movw    XL, RESULT
    mov     ARG1, COUNT
    rcall   secp160r1_montgomery_n      ; r = a / 256^count, which is below n because a is
    movw    YL, FRAME_BASE
    close_frame FRAME_BYTES

    movw    ARG1, RESULT
    movw    YL, RESULT
    secp160r1_inversion SCALAR_BYTES, with_modulus_n, secp160r1_montgomery_n
    ret
end_routine secp160r1_scalar_inv_kernel

.endif
