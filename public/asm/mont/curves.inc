; The four Montgomery curves, B y^2 = x^3 + A x^2 + x over p = u * 2^(bits - 16) + 1.
;
; Each has 4n points for a prime n of bits - 2 bits. Arithmetic on x alone needs neither B nor y,
; and A only as a24 = (A + 2) / 4, which was chosen to fit in 16 bits.

.ifndef MONT_CURVES_INC
.set MONT_CURVES_INC, 1

; Chooses the curve for the code that follows.
.macro mont_curve bits:req
    .set    .Lmont_bits, \bits
    .set    .Lmont_bytes, \bits / 8
    .if     \bits == 160
    .set    .Lmont_u, 65356
    .set    .Lmont_a24, 12381
    .elseif \bits == 192
    .set    .Lmont_u, 65428
    .set    .Lmont_a24, 804
    .elseif \bits == 224
    .set    .Lmont_u, 65520
    .set    .Lmont_a24, 193
    .elseif \bits == 256
    .set    .Lmont_u, 65497
    .set    .Lmont_a24, 96
    .else
    .error  "there is no curve of this size"
    .endif
.endm

; Stores 16-bit constants at X, the lowest first. Changes ZL.
.macro mont_store_words words:vararg
    .irp    word, \words
    ldi     ZL, lo8(\word)
    st      X+, ZL
    ldi     ZL, hi8(\word)
    st      X+, ZL
    .endr
.endm

; Stores R^2 mod p at X, for R = 2^bits. A Montgomery product with it multiplies by R.
.macro mont_store_r_squared
    .if     .Lmont_bits == 160
    mont_store_words 0xF884, 0xC9E9, 0x0B13, 0xB4AF, 0xBCBC
    mont_store_words 0x2606, 0xD147, 0xC401, 0x8116, 0x427B
    .elseif .Lmont_bits == 192
    mont_store_words 0x61F3, 0x6476, 0xCA69, 0x41DF, 0xB263, 0xE9F2
    mont_store_words 0x7D6C, 0x3ECA, 0xA1C4, 0xBF20, 0xD25C, 0xAD0F
    .elseif .Lmont_bits == 224
    mont_store_words 0xFF01, 0xFFEF, 0xEFFE, 0xFEFF, 0xFFEF, 0xEFFE, 0xFEFF
    mont_store_words 0xFFEF, 0xEFFE, 0xFEFF, 0xFFEF, 0xEFFE, 0xFEFF, 0x0FDF
    .elseif .Lmont_bits == 256
    mont_store_words 0x641E, 0xA6AB, 0x8E1E, 0xAE4F, 0xBC43, 0xE401, 0x1989, 0x280A
    mont_store_words 0x565C, 0x2999, 0x42B5, 0x77DD, 0xADBD, 0x1825, 0xFA0E, 0xBF46
    .endif
.endm

; Stores mont160's n at X.
.macro mont160_store_order
    mont_store_words 0x8177, 0xFCEE, 0x4F2A, 0xF5EC, 0x7015
    mont_store_words 0x0000, 0x0000, 0x0000, 0x0000, 0x3FD3
.endm

.endif
