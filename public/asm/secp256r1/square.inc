; Written by scripts/generate/kernels256.ts. Run `npm run generate`.
;
; r = a^2 / 2^256 mod p, below 2^256.
; int256/frame.inc says how to read it. A name that ends in d is a difference of two halves.

.include "int256/frame.inc"

.ifndef SECP256R1_SQUARE_INC
.set SECP256R1_SQUARE_INC, 1

.macro secp256r1_square
    open_pages 1, 55, 32, keep_a=0, keep_b=0

    ; a[0..7] * a[0..7]
    ldd     r26, Z+0
    ldd     r17, Z+1
    mul     r26, r17
    movw    r6, PRODUCT
    ldd     r16, Z+3
    mul     r26, r16
    movw    r4, PRODUCT
    ldd     r22, Z+2
    mul     r22, r16
    movw    r8, PRODUCT
    mul     r26, r22
    movw    r14, PRODUCT
    mul     r17, r16
    add     r14, r7
    adc     r15, r4
    adc     r5, PRODUCT_LOW
    adc     r8, PRODUCT_HIGH
    adc     r9, NIL
    mul     r17, r22
    add     r15, PRODUCT_LOW
    adc     r5, PRODUCT_HIGH
    adc     r8, NIL
    adc     r9, NIL
    ldd     r23, Z+4
    mul     r16, r23
    movw    r10, PRODUCT
    mul     r17, r23
    add     r8, PRODUCT_LOW
    adc     r9, PRODUCT_HIGH
    adc     r10, NIL
    adc     r11, NIL
    mul     r22, r23
    movw    r2, PRODUCT
    mul     r26, r23
    add     r5, PRODUCT_LOW
    adc     r8, PRODUCT_HIGH
    adc     r9, r2
    adc     r10, r3
    adc     r11, NIL
    ldd     r4, Z+5
    mul     r16, r4
    movw    r2, PRODUCT
    mul     r17, r4
    add     r9, PRODUCT_LOW
    adc     r10, PRODUCT_HIGH
    adc     r11, r2
    adc     r3, NIL
    mul     r22, r4
    movw    r12, PRODUCT
    mul     r26, r4
    add     r8, PRODUCT_LOW
    adc     r9, PRODUCT_HIGH
    adc     r10, r12
    adc     r11, r13
    adc     r3, NIL
    ldd     r2, Z+6
    mul     r16, r2
    movw    r12, PRODUCT
    mul     r17, r2
    add     r10, PRODUCT_LOW
    adc     r11, PRODUCT_HIGH
    adc     r3, r12
    adc     r13, NIL
    mul     r22, r2
    movw    r18, PRODUCT
    mul     r26, r2
    add     r9, PRODUCT_LOW
    adc     r10, PRODUCT_HIGH
    adc     r11, r18
    adc     r3, r19
    adc     r13, NIL
    ldd     r7, Z+7
    mul     r16, r7
    movw    r18, PRODUCT
    mul     r17, r7
    add     r11, PRODUCT_LOW
    adc     r3, PRODUCT_HIGH
    adc     r18, r13
    adc     r19, NIL
    mul     r22, r7
    movw    r12, PRODUCT
    mul     r26, r7
    add     r10, PRODUCT_LOW
    adc     r11, PRODUCT_HIGH
    adc     r3, r12
    adc     r18, r13
    adc     r19, NIL
    lsl     r6
    rol     r14
    rol     r15
    rol     r5
    rol     r8
    rol     r9
    rol     r10
    clr     r12
    rol     r12
    mul     r17, r17
    movw    r20, PRODUCT
    mul     r26, r26
    mov     r13, PRODUCT_LOW
    add     r6, PRODUCT_HIGH
    adc     r20, r14
    adc     r21, NIL
    mul     r16, r16
    movw    r24, PRODUCT
    mul     r22, r22
    add     r21, r15
    adc     r5, PRODUCT_LOW
    adc     r8, PRODUCT_HIGH
    adc     r9, r24
    adc     r10, r25
    adc     r12, NIL

    ; The upper half of a[0..7] * a[0..7]
    mul     r23, r4
    movw    r24, PRODUCT
    mul     r23, r7
    movw    r14, PRODUCT
    mul     r2, r7
    std     Y+NEAR+0, r9
    std     Y+NEAR+1, r8
    movw    r8, PRODUCT
    mul     r23, r2
    std     Y+NEAR+2, r21
    std     Y+NEAR+3, r20
    movw    r20, PRODUCT
    mul     r4, r7
    add     r25, r20
    adc     r14, r21
    adc     r15, PRODUCT_LOW
    adc     r8, PRODUCT_HIGH
    adc     r9, NIL
    mul     r4, r2
    add     r14, PRODUCT_LOW
    adc     r15, PRODUCT_HIGH
    adc     r8, NIL
    adc     r9, NIL
    add     r24, r3
    adc     r25, r18
    adc     r14, r19
    adc     r15, NIL
    adc     r8, NIL
    adc     r9, NIL

    ; a[8..15] * a[8..15]
    ldd     r3, Z+8
    ldd     r18, Z+9
    mul     r3, r18
    movw    r20, PRODUCT
    ldd     r19, Z+11
    mul     r3, r19
    movw    r16, PRODUCT
    ldd     r22, Z+10
    mul     r22, r19
    std     Y+NEAR+4, r10
    mov     r26, r11
    movw    r10, PRODUCT
    mul     r3, r22
    std     Y+NEAR+5, r5
    movw    r4, PRODUCT
    mul     r18, r19
    add     r21, r4
    adc     r16, r5
    adc     r17, PRODUCT_LOW
    adc     r10, PRODUCT_HIGH
    adc     r11, NIL
    mul     r18, r22
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r10, NIL
    adc     r11, NIL
    add     r24, r20
    adc     r25, r21
    adc     r14, r16
    adc     r15, r17
    adc     r10, r8
    adc     r11, r9
    clr     r4
    rol     r4
    ldd     r5, Z+12
    mul     r19, r5
    movw    r20, PRODUCT
    mul     r18, r5
    add     r10, PRODUCT_LOW
    adc     r11, PRODUCT_HIGH
    adc     r20, r4
    adc     r21, NIL
    mul     r22, r5
    movw    r8, PRODUCT
    mul     r3, r5
    add     r15, PRODUCT_LOW
    adc     r10, PRODUCT_HIGH
    adc     r11, r8
    adc     r20, r9
    adc     r21, NIL
    ldd     r4, Z+13
    mul     r19, r4
    movw    r8, PRODUCT
    mul     r18, r4
    add     r11, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r21, r8
    adc     r9, NIL
    mul     r22, r4
    movw    r16, PRODUCT
    mul     r3, r4
    add     r10, PRODUCT_LOW
    adc     r11, PRODUCT_HIGH
    adc     r20, r16
    adc     r21, r17
    adc     r9, NIL
    ldd     r8, Z+14
    mul     r19, r8
    movw    r16, PRODUCT
    mul     r18, r8
    add     r20, PRODUCT_LOW
    adc     r21, PRODUCT_HIGH
    adc     r9, r16
    adc     r17, NIL
    mul     r22, r8
    std     Y+NEAR+6, r6
    mov     r16, r7
    movw    r6, PRODUCT
    mul     r3, r8
    add     r11, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r6, r21
    adc     r9, r7
    adc     r17, NIL
    ldd     r21, Z+15
    mul     r19, r21
    std     Y+NEAR+7, r13
    mov     r7, r12
    movw    r12, PRODUCT
    mul     r18, r21
    add     r6, PRODUCT_LOW
    adc     r9, PRODUCT_HIGH
    adc     r12, r17
    adc     r13, NIL
    mul     r22, r21
    movw    r16, PRODUCT
    mul     r3, r21
    add     r20, PRODUCT_LOW
    adc     r6, PRODUCT_HIGH
    adc     r9, r16
    adc     r12, r17
    adc     r13, NIL
    lsl     r26
    rol     r24
    rol     r25
    rol     r14
    rol     r15
    rol     r10
    rol     r11
    rol     r20
    clr     r16
    rol     r16
    mul     r18, r18
    mov     r18, r16
    movw    r16, PRODUCT
    mul     r3, r3
    add     r26, PRODUCT_LOW
    adc     r24, PRODUCT_HIGH
    adc     r16, r25
    adc     r17, NIL
    mul     r19, r19
    mov     r25, r18
    movw    r18, PRODUCT
    mul     r22, r22
    add     r14, r17
    adc     r15, PRODUCT_LOW
    adc     r10, PRODUCT_HIGH
    adc     r11, r18
    adc     r20, r19
    adc     r25, NIL
    ldd     r17, Z+5
    mul     r17, r17
    movw    r18, PRODUCT
    mul     r23, r23
    add     PRODUCT_LOW, r7
    add     r26, PRODUCT_LOW
    adc     r24, PRODUCT_HIGH
    adc     r18, r16
    adc     r19, NIL
    ldd     r7, Z+7
    mul     r7, r7
    movw    r16, PRODUCT
    mul     r2, r2
    add     r14, r19
    adc     r15, PRODUCT_LOW
    adc     r10, PRODUCT_HIGH
    adc     r11, r16
    adc     r20, r17
    adc     r25, NIL

    ; The upper half of a[8..15] * a[8..15]
    mul     r5, r4
    movw    r16, PRODUCT
    mul     r5, r21
    std     Y+NEAR+8, r18
    movw    r18, PRODUCT
    mul     r8, r21
    std     Y+NEAR+9, r6
    movw    r6, PRODUCT
    mul     r5, r8
    movw    r2, PRODUCT
    mul     r4, r21
    add     r17, r2
    adc     r18, r3
    adc     r19, PRODUCT_LOW
    adc     r6, PRODUCT_HIGH
    adc     r7, NIL
    mul     r4, r8
    add     r18, PRODUCT_LOW
    adc     r19, PRODUCT_HIGH
    adc     r6, NIL
    adc     r7, NIL
    add     r16, r9
    adc     r17, r12
    adc     r18, r13
    adc     r19, NIL
    adc     r6, NIL
    adc     r7, NIL

    ; a[16..23] * a[16..23]
    ldd     r9, Z+16
    ldd     r2, Z+17
    mul     r9, r2
    movw    r12, PRODUCT
    ldd     r3, Z+19
    mul     r9, r3
    movw    r22, PRODUCT
    ldd     r8, Z+18
    mul     r8, r3
    std     Y+NEAR+10, r20
    movw    r20, PRODUCT
    mul     r9, r8
    std     Y+NEAR+11, r11
    std     Y+NEAR+12, r10
    movw    r10, PRODUCT
    mul     r2, r3
    add     r13, r10
    adc     r22, r11
    adc     r23, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r21, NIL
    mul     r2, r8
    add     r22, PRODUCT_LOW
    adc     r23, PRODUCT_HIGH
    adc     r20, NIL
    adc     r21, NIL
    add     r12, r16
    adc     r13, r17
    adc     r22, r18
    adc     r23, r19
    adc     r20, r6
    adc     r21, r7
    clr     r6
    rol     r6
    ldd     r7, Z+20
    mul     r3, r7
    movw    r10, PRODUCT
    mul     r2, r7
    add     r20, PRODUCT_LOW
    adc     r21, PRODUCT_HIGH
    adc     r6, r10
    adc     r11, NIL
    mul     r8, r7
    movw    r16, PRODUCT
    mul     r9, r7
    add     r23, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r21, r16
    adc     r6, r17
    adc     r11, NIL
    ldd     r10, Z+21
    mul     r3, r10
    movw    r16, PRODUCT
    mul     r2, r10
    add     r21, PRODUCT_LOW
    adc     r6, PRODUCT_HIGH
    adc     r11, r16
    adc     r17, NIL
    mul     r8, r10
    movw    r18, PRODUCT
    mul     r9, r10
    add     r20, PRODUCT_LOW
    adc     r21, PRODUCT_HIGH
    adc     r6, r18
    adc     r11, r19
    adc     r17, NIL
    ldd     r16, Z+22
    mul     r3, r16
    movw    r18, PRODUCT
    mul     r2, r16
    add     r6, PRODUCT_LOW
    adc     r11, PRODUCT_HIGH
    adc     r17, r18
    adc     r19, NIL
    mul     r8, r16
    mov     r18, r6
    movw    r6, PRODUCT
    mul     r9, r16
    add     r21, PRODUCT_LOW
    adc     r18, PRODUCT_HIGH
    adc     r6, r11
    adc     r7, r17
    adc     r19, NIL
    ldd     r11, Z+23
    mul     r3, r11
    movw    r16, PRODUCT
    mul     r2, r11
    add     r6, PRODUCT_LOW
    adc     r7, PRODUCT_HIGH
    adc     r19, r16
    adc     r17, NIL
    mul     r8, r11
    mov     r16, r11
    movw    r10, PRODUCT
    mul     r9, r16
    add     r18, PRODUCT_LOW
    adc     r6, PRODUCT_HIGH
    adc     r7, r10
    adc     r19, r11
    adc     r17, NIL
    ldd     r11, Y+NEAR+9
    lsl     r11
    rol     r12
    rol     r13
    rol     r22
    rol     r23
    rol     r20
    rol     r21
    rol     r18
    clr     r10
    rol     r10
    mul     r2, r2
    mov     r16, r3
    movw    r2, PRODUCT
    mul     r9, r9
    add     r11, PRODUCT_LOW
    adc     r12, PRODUCT_HIGH
    adc     r2, r13
    adc     r3, NIL
    mul     r16, r16
    mov     r16, r12
    movw    r12, PRODUCT
    mul     r8, r8
    add     r22, r3
    adc     r23, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r21, r12
    adc     r18, r13
    adc     r10, NIL
    mul     r4, r4
    movw    r12, PRODUCT
    mul     r5, r5
    add     PRODUCT_LOW, r25
    add     r11, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r12, r2
    adc     r13, NIL
    ldd     r25, Z+15
    mul     r25, r25
    movw    r2, PRODUCT
    ldd     r8, Z+14
    mul     r8, r8
    add     r22, r13
    adc     r23, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r21, r2
    adc     r18, r3
    adc     r10, NIL

    ; The differences of a[0..15] * a[0..15]
    ldd     r13, Z+0
    ldd     r2, Z+8
    sub     r13, r2
    ldd     r3, Z+1
    ldd     TEMP, Z+9
    sbc     r3, TEMP
    ldd     r2, Z+2
    ldd     TEMP, Z+10
    sbc     r2, TEMP
    ldd     r9, Z+3
    ldd     TEMP, Z+11
    sbc     r9, TEMP
    std     Y+NEAR+9, r10
    ldd     r10, Z+4
    sbc     r10, r5
    ldd     r5, Z+5
    sbc     r5, r4
    ldd     r4, Z+6
    sbc     r4, r8
    ldd     r8, Z+7
    sbc     r8, r25
    sbc     r25, r25
    eor     r13, r25
    adc     r13, NIL
    eor     r3, r25
    adc     r3, NIL
    eor     r2, r25
    adc     r2, NIL
    eor     r9, r25
    adc     r9, NIL
    eor     r10, r25
    adc     r10, NIL
    eor     r5, r25
    adc     r5, NIL
    eor     r4, r25
    adc     r4, NIL
    eor     r8, r25
    adc     r8, NIL

    ; ad[0..7] * ad[0..7]
    mul     r13, r3
    std     Y+NEAR+13, r24
    movw    r24, PRODUCT
    mul     r13, r9
    std     Y+NEAR+14, r6
    std     Y+NEAR+15, r7
    movw    r6, PRODUCT
    mul     r2, r9
    std     Y+NEAR+16, r17
    std     Y+NEAR+17, r16
    movw    r16, PRODUCT
    mul     r13, r2
    std     Y+NEAR+18, r19
    std     Y+NEAR+19, r18
    movw    r18, PRODUCT
    mul     r3, r9
    add     r25, r18
    adc     r6, r19
    adc     r7, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, NIL
    mul     r3, r2
    add     r6, PRODUCT_LOW
    adc     r7, PRODUCT_HIGH
    adc     r16, NIL
    adc     r17, NIL
    mul     r9, r10
    movw    r18, PRODUCT
    mul     r3, r10
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r18, NIL
    adc     r19, NIL
    mul     r2, r10
    std     Y+NEAR+20, r21
    std     Y+NEAR+21, r20
    movw    r20, PRODUCT
    mul     r13, r10
    add     r7, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, r20
    adc     r18, r21
    adc     r19, NIL
    mul     r9, r5
    movw    r20, PRODUCT
    mul     r3, r5
    add     r17, PRODUCT_LOW
    adc     r18, PRODUCT_HIGH
    adc     r19, r20
    adc     r21, NIL
    mul     r2, r5
    std     Y+NEAR+22, r23
    mov     r23, r21
    movw    r20, PRODUCT
    mul     r13, r5
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r18, r20
    adc     r19, r21
    adc     r23, NIL
    mul     r9, r4
    movw    r20, PRODUCT
    mul     r3, r4
    add     r18, PRODUCT_LOW
    adc     r19, PRODUCT_HIGH
    adc     r20, r23
    adc     r21, NIL
    mul     r2, r4
    std     Y+NEAR+23, r22
    movw    r22, PRODUCT
    mul     r13, r4
    add     r17, PRODUCT_LOW
    adc     r18, PRODUCT_HIGH
    adc     r19, r22
    adc     r20, r23
    adc     r21, NIL
    mul     r9, r8
    movw    r22, PRODUCT
    mul     r3, r8
    add     r19, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r22, r21
    adc     r23, NIL
    mul     r2, r8
    std     Y+NEAR+24, r11
    mov     r11, r20
    movw    r20, PRODUCT
    mul     r13, r8
    add     r18, PRODUCT_LOW
    adc     r19, PRODUCT_HIGH
    adc     r20, r11
    adc     r22, r21
    adc     r23, NIL
    lsl     r24
    rol     r25
    rol     r6
    rol     r7
    rol     r16
    rol     r17
    rol     r18
    clr     r11
    rol     r11
    mul     r3, r3
    mov     r21, r2
    movw    r2, PRODUCT
    mul     r13, r13
    mov     r13, PRODUCT_LOW
    add     r24, PRODUCT_HIGH
    adc     r2, r25
    adc     r3, NIL
    mul     r9, r9
    mov     r25, r8
    movw    r8, PRODUCT
    mul     r21, r21
    add     r6, r3
    adc     r7, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, r8
    adc     r18, r9
    adc     r11, NIL

    ; Join the parts of a[0..15] * a[0..15], at byte 8
    ldd     r3, Y+NEAR+7
    sub     r3, r13
    ldd     r13, Y+NEAR+6
    sbc     r13, r24
    ldd     r21, Y+NEAR+3
    sbc     r21, r2
    ldd     r2, Y+NEAR+2
    sbc     r2, r6
    ldd     r6, Y+NEAR+5
    sbc     r6, r7
    ldd     r7, Y+NEAR+1
    sbc     r7, r16
    ldd     r16, Y+NEAR+0
    sbc     r16, r17
    ldd     r17, Y+NEAR+4
    sbc     r17, r18
    sbc     r18, r18
    add     r3, r26
    ldd     r24, Y+NEAR+13
    adc     r13, r24
    ldd     r8, Y+NEAR+8
    adc     r21, r8
    adc     r2, r14
    adc     r6, r15
    ldd     r9, Y+NEAR+12
    adc     r7, r9
    std     Y+NEAR+25, r2
    ldd     r2, Y+NEAR+11
    adc     r16, r2
    std     Y+NEAR+26, r21
    ldd     r21, Y+NEAR+10
    adc     r17, r21
    std     Y+NEAR+27, r13
    sbc     r13, r13

    ; Add q * 2^96, from byte 12
    std     Y+NEAR+28, r3
    ldd     r3, Y+NEAR+7
    add     r3, r6
    std     Y+NEAR+29, r3
    ldd     r3, Y+NEAR+6
    adc     r3, r7
    std     Y+NEAR+30, r6
    ldd     r6, Y+NEAR+3
    adc     r6, r16
    std     Y+NEAR+31, r3
    ldd     r3, Y+NEAR+2
    adc     r3, r17
    std     Y+NEAR+32, r6
    sbc     r6, r6

    ; The upper half of ad[0..7] * ad[0..7]
    mul     r10, r5
    std     Y+NEAR+33, r16
    std     Y+NEAR+34, r17
    movw    r16, PRODUCT
    mul     r10, r25
    std     Y+NEAR+35, r7
    std     Y+NEAR+36, r6
    movw    r6, PRODUCT
    mul     r4, r25
    std     Y+NEAR+37, r3
    movw    r2, PRODUCT
    mul     r10, r4
    movw    r8, PRODUCT
    mul     r5, r25
    add     r8, r17
    adc     r9, r6
    adc     r7, PRODUCT_LOW
    adc     r2, PRODUCT_HIGH
    adc     r3, NIL
    mul     r5, r4
    add     r9, PRODUCT_LOW
    adc     r7, PRODUCT_HIGH
    adc     r2, NIL
    adc     r3, NIL
    add     r20, r16
    adc     r8, r22
    adc     r9, r23
    adc     r7, NIL
    adc     r2, NIL
    adc     r3, NIL
    lsl     r19
    rol     r20
    rol     r8
    rol     r9
    rol     r7
    rol     r2
    rol     r3
    clr     r6
    rol     r6
    mul     r5, r5
    movw    r16, PRODUCT
    mul     r10, r10
    add     PRODUCT_LOW, r11
    add     r19, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r16, r8
    adc     r17, NIL
    mul     r25, r25
    movw    r10, PRODUCT
    mul     r4, r4
    add     r17, r9
    adc     r7, PRODUCT_LOW
    adc     r2, PRODUCT_HIGH
    adc     r3, r10
    adc     r6, r11

    ; Join the parts of a[0..15] * a[0..15], at byte 16
    asr     r18
    sbc     r26, r19
    sbc     r24, r20
    ldd     r20, Y+NEAR+8
    sbc     r20, r16
    sbc     r14, r17
    sbc     r15, r7
    ldd     r7, Y+NEAR+12
    sbc     r7, r2
    ldd     r2, Y+NEAR+11
    sbc     r2, r3
    sbc     r21, r6
    sbc     r3, r3
    asr     r13
    ldd     r6, Y+NEAR+24
    adc     r26, r6
    ldd     r13, Y+NEAR+17
    adc     r24, r13
    adc     r20, r12
    ldd     r25, Y+NEAR+23
    adc     r14, r25
    ldd     r4, Y+NEAR+22
    adc     r15, r4
    ldd     r5, Y+NEAR+21
    adc     r7, r5
    ldd     r8, Y+NEAR+20
    adc     r2, r8
    ldd     r9, Y+NEAR+19
    adc     r21, r9
    adc     r3, NIL

    ; The upper half of a[16..23] * a[16..23]
    ldd     r10, Z+20
    ldd     r11, Z+21
    mul     r10, r11
    movw    r16, PRODUCT
    ldd     r18, Z+23
    mul     r10, r18
    movw    r22, PRODUCT
    ldd     r19, Z+22
    mul     r19, r18
    movw    r8, PRODUCT
    mul     r10, r19
    movw    r4, PRODUCT
    mul     r11, r18
    add     r17, r4
    adc     r22, r5
    adc     r23, PRODUCT_LOW
    adc     r8, PRODUCT_HIGH
    adc     r9, NIL
    mul     r11, r19
    add     r22, PRODUCT_LOW
    adc     r23, PRODUCT_HIGH
    adc     r8, NIL
    adc     r9, NIL
    ldd     TEMP, Y+NEAR+15
    add     r16, TEMP
    ldd     TEMP, Y+NEAR+18
    adc     r17, TEMP
    ldd     TEMP, Y+NEAR+16
    adc     r22, TEMP
    adc     r23, NIL
    adc     r8, NIL
    adc     r9, NIL

    ; a[24..31] * a[24..31]
    ldd     r4, Z+24
    ldd     r5, Z+25
    mul     r4, r5
    std     Y+NEAR+8, r24
    movw    r24, PRODUCT
    ldd     r13, Z+27
    mul     r4, r13
    std     Y+NEAR+10, r7
    movw    r6, PRODUCT
    std     Y+NEAR+11, r21
    ldd     r21, Z+26
    mul     r21, r13
    std     Y+NEAR+12, r2
    std     Y+NEAR+13, r3
    movw    r2, PRODUCT
    mul     r4, r21
    std     Y+NEAR+15, r15
    std     Y+NEAR+16, r14
    movw    r14, PRODUCT
    mul     r5, r13
    add     r25, r14
    adc     r6, r15
    adc     r7, PRODUCT_LOW
    adc     r2, PRODUCT_HIGH
    adc     r3, NIL
    mul     r5, r21
    add     r6, PRODUCT_LOW
    adc     r7, PRODUCT_HIGH
    adc     r2, NIL
    adc     r3, NIL
    add     r24, r16
    adc     r25, r17
    adc     r6, r22
    adc     r7, r23
    adc     r2, r8
    adc     r3, r9
    clr     r8
    rol     r8
    ldd     r9, Z+28
    mul     r13, r9
    movw    r14, PRODUCT
    mul     r5, r9
    add     r2, PRODUCT_LOW
    adc     r3, PRODUCT_HIGH
    adc     r8, r14
    adc     r15, NIL
    mul     r21, r9
    movw    r16, PRODUCT
    mul     r4, r9
    add     r7, PRODUCT_LOW
    adc     r2, PRODUCT_HIGH
    adc     r3, r16
    adc     r8, r17
    adc     r15, NIL
    ldd     r14, Z+29
    mul     r13, r14
    movw    r16, PRODUCT
    mul     r5, r14
    add     r3, PRODUCT_LOW
    adc     r8, PRODUCT_HIGH
    adc     r15, r16
    adc     r17, NIL
    mul     r21, r14
    movw    r22, PRODUCT
    mul     r4, r14
    add     r2, PRODUCT_LOW
    adc     r3, PRODUCT_HIGH
    adc     r8, r22
    adc     r15, r23
    adc     r17, NIL
    ldd     r16, Z+30
    mul     r13, r16
    movw    r22, PRODUCT
    mul     r5, r16
    add     r8, PRODUCT_LOW
    adc     r15, PRODUCT_HIGH
    adc     r17, r22
    adc     r23, NIL
    mul     r21, r16
    std     Y+NEAR+18, r20
    mov     r22, r21
    movw    r20, PRODUCT
    mul     r4, r16
    add     r3, PRODUCT_LOW
    adc     r8, PRODUCT_HIGH
    adc     r15, r20
    adc     r17, r21
    adc     r23, NIL
    ldd     r20, Z+31
    mul     r13, r20
    std     Y+NEAR+38, r26
    mov     r26, r20
    movw    r20, PRODUCT
    mul     r5, r26
    add     r15, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r23, r20
    adc     r21, NIL
    mul     r22, r26
    std     Y+NEAR+39, r12
    mov     r20, r13
    movw    r12, PRODUCT
    mul     r4, r26
    add     r8, PRODUCT_LOW
    adc     r15, PRODUCT_HIGH
    adc     r17, r12
    adc     r23, r13
    adc     r21, NIL
    ldd     r12, Y+NEAR+14
    lsl     r12
    rol     r24
    rol     r25
    rol     r6
    rol     r7
    rol     r2
    rol     r3
    rol     r8
    clr     r13
    rol     r13
    mul     r5, r5
    mov     r16, r4
    movw    r4, PRODUCT
    mul     r16, r16
    add     r12, PRODUCT_LOW
    adc     r24, PRODUCT_HIGH
    adc     r4, r25
    adc     r5, NIL
    mul     r20, r20
    mov     r25, r21
    movw    r20, PRODUCT
    mul     r22, r22
    add     r6, r5
    adc     r7, PRODUCT_LOW
    adc     r2, PRODUCT_HIGH
    adc     r3, r20
    adc     r8, r21
    adc     r13, NIL
    mul     r11, r11
    movw    r20, PRODUCT
    mul     r10, r10
    ldd     r5, Y+NEAR+9
    add     PRODUCT_LOW, r5
    add     r12, PRODUCT_LOW
    adc     r24, PRODUCT_HIGH
    adc     r20, r4
    adc     r21, NIL
    mul     r18, r18
    movw    r4, PRODUCT
    mul     r19, r19
    add     r6, r21
    adc     r7, PRODUCT_LOW
    adc     r2, PRODUCT_HIGH
    adc     r3, r4
    adc     r8, r5
    adc     r13, NIL

    ; The upper half of a[24..31] * a[24..31]
    mul     r9, r14
    movw    r4, PRODUCT
    mul     r9, r26
    std     Y+NEAR+9, r20
    movw    r20, PRODUCT
    std     Y+NEAR+14, r8
    ldd     r8, Z+30
    mul     r8, r26
    std     Y+NEAR+40, r3
    std     Y+NEAR+41, r2
    movw    r2, PRODUCT
    mul     r9, r8
    std     Y+NEAR+42, r6
    std     Y+NEAR+43, r7
    movw    r6, PRODUCT
    mul     r14, r26
    add     r6, r5
    adc     r20, r7
    adc     r21, PRODUCT_LOW
    adc     r2, PRODUCT_HIGH
    adc     r3, NIL
    mul     r14, r8
    add     r20, PRODUCT_LOW
    adc     r21, PRODUCT_HIGH
    adc     r2, NIL
    adc     r3, NIL
    add     r17, r4
    adc     r23, r6
    adc     r25, r20
    adc     r21, NIL
    adc     r2, NIL
    adc     r3, NIL
    lsl     r15
    rol     r17
    rol     r23
    rol     r25
    rol     r21
    rol     r2
    rol     r3
    clr     r20
    rol     r20
    mul     r14, r14
    movw    r6, PRODUCT
    mul     r9, r9
    add     PRODUCT_LOW, r13
    add     r15, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r6, r23
    adc     r7, NIL
    mul     r26, r26
    movw    r4, PRODUCT
    mul     r8, r8
    add     r7, r25
    adc     r21, PRODUCT_LOW
    adc     r2, PRODUCT_HIGH
    adc     r3, r4
    adc     r20, r5

    ; The differences of a[16..31] * a[16..31]
    ldd     r13, Z+16
    sub     r13, r16
    ldd     r25, Z+17
    ldd     r23, Z+25
    sbc     r25, r23
    ldd     r4, Z+18
    sbc     r4, r22
    ldd     r5, Z+19
    ldd     TEMP, Z+27
    sbc     r5, TEMP
    sbc     r10, r9
    sbc     r11, r14
    sbc     r19, r8
    sbc     r18, r26
    sbc     r26, r26
    eor     r13, r26
    adc     r13, NIL
    eor     r25, r26
    adc     r25, NIL
    eor     r4, r26
    adc     r4, NIL
    eor     r5, r26
    adc     r5, NIL
    eor     r10, r26
    adc     r10, NIL
    eor     r11, r26
    adc     r11, NIL
    eor     r19, r26
    adc     r19, NIL
    eor     r18, r26
    adc     r18, NIL
    ldd     r26, Y+NEAR+13
    lsl     r26
    sbc     r26, r26

    ; ad[0..7] * ad[0..7]
    mul     r13, r25
    movw    r8, PRODUCT
    mul     r13, r5
    std     Y+NEAR+44, r15
    movw    r14, PRODUCT
    mul     r4, r5
    movw    r22, PRODUCT
    mul     r13, r4
    std     Y+NEAR+45, r17
    movw    r16, PRODUCT
    mul     r25, r5
    add     r9, r16
    adc     r14, r17
    adc     r15, PRODUCT_LOW
    adc     r22, PRODUCT_HIGH
    adc     r23, NIL
    mul     r25, r4
    add     r14, PRODUCT_LOW
    adc     r15, PRODUCT_HIGH
    adc     r22, NIL
    adc     r23, NIL
    mul     r5, r10
    movw    r16, PRODUCT
    mul     r25, r10
    add     r22, PRODUCT_LOW
    adc     r23, PRODUCT_HIGH
    adc     r16, NIL
    adc     r17, NIL
    mul     r4, r10
    std     Y+NEAR+46, r20
    std     Y+NEAR+47, r21
    movw    r20, PRODUCT
    mul     r13, r10
    add     r15, PRODUCT_LOW
    adc     r22, PRODUCT_HIGH
    adc     r23, r20
    adc     r16, r21
    adc     r17, NIL
    mul     r5, r11
    movw    r20, PRODUCT
    mul     r25, r11
    add     r23, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, r20
    adc     r21, NIL
    mul     r4, r11
    std     Y+NEAR+48, r3
    mov     r20, r2
    movw    r2, PRODUCT
    mul     r13, r11
    add     r22, PRODUCT_LOW
    adc     r23, PRODUCT_HIGH
    adc     r16, r2
    adc     r17, r3
    adc     r21, NIL
    mul     r5, r19
    movw    r2, PRODUCT
    mul     r25, r19
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r2, r21
    adc     r3, NIL
    mul     r4, r19
    std     Y+NEAR+49, r20
    movw    r20, PRODUCT
    mul     r13, r19
    add     r23, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, r20
    adc     r2, r21
    adc     r3, NIL
    mul     r5, r18
    movw    r20, PRODUCT
    mul     r25, r18
    add     r17, PRODUCT_LOW
    adc     r2, PRODUCT_HIGH
    adc     r3, r20
    adc     r21, NIL
    mul     r4, r18
    std     Y+NEAR+50, r7
    mov     r7, r21
    movw    r20, PRODUCT
    mul     r13, r18
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r20, r2
    adc     r21, r3
    adc     r7, NIL
    lsl     r8
    rol     r9
    rol     r14
    rol     r15
    rol     r22
    rol     r23
    rol     r16
    clr     r3
    rol     r3
    mul     r25, r25
    mov     r25, r3
    movw    r2, PRODUCT
    mul     r13, r13
    mov     r13, PRODUCT_LOW
    add     r8, PRODUCT_HIGH
    adc     r2, r9
    adc     r3, NIL
    mul     r5, r5
    mov     r9, r4
    movw    r4, PRODUCT
    mul     r9, r9
    add     r14, r3
    adc     r15, PRODUCT_LOW
    adc     r22, PRODUCT_HIGH
    adc     r23, r4
    adc     r16, r5
    adc     r25, NIL

    ; Join the parts of a[16..31] * a[16..31], at byte 8
    ldd     r3, Y+NEAR+24
    sub     r3, r13
    ldd     r9, Y+NEAR+17
    sbc     r9, r8
    ldd     r8, Y+NEAR+39
    sbc     r8, r2
    ldd     r2, Y+NEAR+23
    sbc     r2, r14
    ldd     r13, Y+NEAR+22
    sbc     r13, r15
    ldd     r4, Y+NEAR+21
    sbc     r4, r22
    ldd     r5, Y+NEAR+20
    sbc     r5, r23
    ldd     r14, Y+NEAR+19
    sbc     r14, r16
    sbc     r15, r15
    ldd     TEMP, Y+NEAR+13
    add     r3, TEMP
    adc     r9, r26
    adc     r8, r26
    adc     r2, r26
    adc     r13, r26
    adc     r4, r26
    adc     r5, r26
    adc     r14, r26
    sbc     r16, r16
    add     r3, r12
    adc     r9, r24
    ldd     r22, Y+NEAR+9
    adc     r8, r22
    ldd     r23, Y+NEAR+42
    adc     r2, r23
    std     Y+NEAR+13, r9
    ldd     r9, Y+NEAR+43
    adc     r13, r9
    std     Y+NEAR+17, r13
    ldd     r13, Y+NEAR+41
    adc     r4, r13
    std     Y+NEAR+19, r2
    ldd     r2, Y+NEAR+40
    adc     r5, r2
    std     Y+NEAR+20, r3
    ldd     r3, Y+NEAR+14
    adc     r14, r3
    std     Y+NEAR+21, r14
    sbc     r14, r14

    ; The upper half of ad[0..7] * ad[0..7]
    mul     r10, r11
    std     Y+NEAR+22, r5
    std     Y+NEAR+23, r4
    movw    r4, PRODUCT
    mul     r10, r18
    std     Y+NEAR+24, r8
    movw    r8, PRODUCT
    mul     r19, r18
    movw    r2, PRODUCT
    mul     r10, r19
    movw    r22, PRODUCT
    mul     r11, r18
    add     r5, r22
    adc     r8, r23
    adc     r9, PRODUCT_LOW
    adc     r2, PRODUCT_HIGH
    adc     r3, NIL
    mul     r11, r19
    add     r8, PRODUCT_LOW
    adc     r9, PRODUCT_HIGH
    adc     r2, NIL
    adc     r3, NIL
    add     r4, r20
    adc     r5, r21
    adc     r8, r7
    adc     r9, NIL
    adc     r2, NIL
    adc     r3, NIL
    lsl     r17
    rol     r4
    rol     r5
    rol     r8
    rol     r9
    rol     r2
    rol     r3
    clr     r7
    rol     r7
    mul     r11, r11
    movw    r20, PRODUCT
    mul     r10, r10
    add     PRODUCT_LOW, r25
    add     r17, PRODUCT_LOW
    adc     r4, PRODUCT_HIGH
    adc     r20, r5
    adc     r21, NIL
    mul     r18, r18
    movw    r22, PRODUCT
    mul     r19, r19
    add     r8, r21
    adc     r9, PRODUCT_LOW
    adc     r2, PRODUCT_HIGH
    adc     r22, r3
    adc     r7, r23

    ; Join the parts of a[16..31] * a[16..31], at byte 16
    asr     r15
    sbc     r12, r17
    sbc     r24, r4
    ldd     r21, Y+NEAR+9
    sbc     r21, r20
    ldd     r25, Y+NEAR+42
    sbc     r25, r8
    ldd     r23, Y+NEAR+43
    sbc     r23, r9
    sbc     r13, r2
    ldd     r15, Y+NEAR+40
    sbc     r15, r22
    ldd     r17, Y+NEAR+14
    sbc     r17, r7
    sbc     r7, r7
    asr     r16
    adc     r12, r26
    adc     r24, r26
    adc     r21, r26
    adc     r25, r26
    adc     r23, r26
    adc     r13, r26
    adc     r15, r26
    adc     r17, r26
    adc     r7, r26
    asr     r14
    ldd     r14, Y+NEAR+44
    adc     r12, r14
    ldd     r16, Y+NEAR+45
    adc     r24, r16
    adc     r21, r6
    ldd     r20, Y+NEAR+50
    adc     r25, r20
    ldd     r22, Y+NEAR+47
    adc     r23, r22
    ldd     r26, Y+NEAR+49
    adc     r13, r26
    ldd     r2, Y+NEAR+48
    adc     r15, r2
    ldd     r3, Y+NEAR+46
    adc     r17, r3
    adc     r7, NIL
    mov     r8, r7
    lsl     r8
    sbc     r11, r11
    add     r14, r7
    adc     r16, r11
    adc     r6, r11
    adc     r20, r11
    adc     r22, r11
    adc     r26, r11
    adc     r2, r11
    adc     r3, r11

    ; The differences of a[0..31] * a[0..31]
    ldd     r7, Z+0
    ldd     TEMP, Z+16
    sub     r7, TEMP
    ldd     r9, Z+1
    ldd     TEMP, Z+17
    sbc     r9, TEMP
    ldd     r8, Z+2
    ldd     TEMP, Z+18
    sbc     r8, TEMP
    ldd     r11, Z+3
    ldd     TEMP, Z+19
    sbc     r11, TEMP
    ldd     r10, Z+4
    ldd     TEMP, Z+20
    sbc     r10, TEMP
    ldd     r18, Z+5
    ldd     TEMP, Z+21
    sbc     r18, TEMP
    ldd     r19, Z+6
    ldd     TEMP, Z+22
    sbc     r19, TEMP
    ldd     r4, Z+7
    ldd     TEMP, Z+23
    sbc     r4, TEMP
    ldd     r5, Z+8
    ldd     TEMP, Z+24
    sbc     r5, TEMP
    std     Y+NEAR+9, r26
    ldd     r26, Z+9
    ldd     TEMP, Z+25
    sbc     r26, TEMP
    std     Y+NEAR+14, r3
    ldd     r3, Z+10
    ldd     TEMP, Z+26
    sbc     r3, TEMP
    std     Y+NEAR+39, r16
    ldd     r16, Z+11
    ldd     TEMP, Z+27
    sbc     r16, TEMP
    std     Y+NEAR+40, r2
    ldd     r2, Z+12
    ldd     TEMP, Z+28
    sbc     r2, TEMP
    std     Y+NEAR+41, r22
    ldd     r22, Z+13
    ldd     TEMP, Z+29
    sbc     r22, TEMP
    std     Y+NEAR+42, r20
    ldd     r20, Z+14
    ldd     TEMP, Z+30
    sbc     r20, TEMP
    std     Y+NEAR+43, r6
    ldd     r6, Z+15
    ldd     TEMP, Z+31
    sbc     r6, TEMP
    std     Y+NEAR+44, r14
    sbc     r14, r14
    eor     r7, r14
    adc     r7, NIL
    eor     r9, r14
    adc     r9, NIL
    eor     r8, r14
    adc     r8, NIL
    eor     r11, r14
    adc     r11, NIL
    eor     r10, r14
    adc     r10, NIL
    eor     r18, r14
    adc     r18, NIL
    eor     r19, r14
    adc     r19, NIL
    eor     r4, r14
    adc     r4, NIL
    eor     r5, r14
    adc     r5, NIL
    eor     r26, r14
    adc     r26, NIL
    eor     r3, r14
    adc     r3, NIL
    eor     r16, r14
    adc     r16, NIL
    eor     r2, r14
    adc     r2, NIL
    eor     r22, r14
    adc     r22, NIL
    eor     r20, r14
    adc     r20, NIL
    eor     r6, r14
    adc     r6, NIL

    ; ad[0..7] * ad[0..7]
    mul     r7, r9
    std     Y+NEAR+45, r15
    movw    r14, PRODUCT
    mul     r7, r11
    std     Y+NEAR+46, r17
    std     Y+NEAR+47, r16
    movw    r16, PRODUCT
    mul     r8, r11
    std     Y+NEAR+48, r13
    std     Y+NEAR+49, r12
    movw    r12, PRODUCT
    mul     r7, r8
    std     Y+NEAR+50, r23
    std     Y+NEAR+51, r22
    movw    r22, PRODUCT
    mul     r9, r11
    add     r15, r22
    adc     r16, r23
    adc     r17, PRODUCT_LOW
    adc     r12, PRODUCT_HIGH
    adc     r13, NIL
    mul     r9, r8
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r12, NIL
    adc     r13, NIL
    mul     r11, r10
    movw    r22, PRODUCT
    mul     r9, r10
    add     r12, PRODUCT_LOW
    adc     r13, PRODUCT_HIGH
    adc     r22, NIL
    adc     r23, NIL
    mul     r8, r10
    std     Y+NEAR+52, r25
    std     Y+NEAR+53, r24
    movw    r24, PRODUCT
    mul     r7, r10
    add     r17, PRODUCT_LOW
    adc     r12, PRODUCT_HIGH
    adc     r13, r24
    adc     r22, r25
    adc     r23, NIL
    mul     r11, r18
    movw    r24, PRODUCT
    mul     r9, r18
    add     r13, PRODUCT_LOW
    adc     r22, PRODUCT_HIGH
    adc     r23, r24
    adc     r25, NIL
    mul     r8, r18
    std     Y+NEAR+54, r21
    mov     r21, r25
    movw    r24, PRODUCT
    mul     r7, r18
    add     r12, PRODUCT_LOW
    adc     r13, PRODUCT_HIGH
    adc     r24, r22
    adc     r25, r23
    adc     r21, NIL
    mul     r11, r19
    movw    r22, PRODUCT
    mul     r9, r19
    add     r24, PRODUCT_LOW
    adc     r25, PRODUCT_HIGH
    adc     r22, r21
    adc     r23, NIL
    mul     r8, r19
    point_z_at FAR_POINTER
    std     Z+0, r20
    movw    r20, PRODUCT
    mul     r7, r19
    add     r13, PRODUCT_LOW
    adc     r24, PRODUCT_HIGH
    adc     r25, r20
    adc     r22, r21
    adc     r23, NIL
    mul     r11, r4
    movw    r20, PRODUCT
    mul     r9, r4
    add     r25, PRODUCT_LOW
    adc     r22, PRODUCT_HIGH
    adc     r23, r20
    adc     r21, NIL
    mul     r8, r4
    std     Z+1, r6
    mov     r20, r7
    movw    r6, PRODUCT
    mul     r20, r4
    add     r24, PRODUCT_LOW
    adc     r25, PRODUCT_HIGH
    adc     r22, r6
    adc     r23, r7
    adc     r21, NIL
    lsl     r14
    rol     r15
    rol     r16
    rol     r17
    rol     r12
    rol     r13
    rol     r24
    clr     r6
    rol     r6
    mul     r9, r9
    std     Z+2, r9
    mov     r9, r6
    movw    r6, PRODUCT
    mul     r20, r20
    std     Z+3, r20
    mov     r20, PRODUCT_LOW
    add     r14, PRODUCT_HIGH
    adc     r6, r15
    adc     r7, NIL
    mul     r11, r11
    std     Z+4, r11
    mov     r15, r10
    movw    r10, PRODUCT
    mul     r8, r8
    add     r16, r7
    adc     r17, PRODUCT_LOW
    adc     r12, PRODUCT_HIGH
    adc     r13, r10
    adc     r24, r11
    adc     r9, NIL

    ; Join the parts of a[0..31] * a[0..31], at byte 16
    ldd     r7, Y+NEAR+7
    sub     r7, r20
    ldd     r10, Y+NEAR+6
    sbc     r10, r14
    ldd     r11, Y+NEAR+3
    sbc     r11, r6
    std     Z+5, r6
    ldd     r6, Y+NEAR+2
    sbc     r6, r16
    std     Z+6, r16
    ldd     r16, Y+NEAR+5
    sbc     r16, r17
    std     Z+7, r17
    ldd     r17, Y+NEAR+1
    sbc     r17, r12
    std     Z+8, r12
    ldd     r12, Y+NEAR+0
    sbc     r12, r13
    std     Z+9, r13
    ldd     r13, Y+NEAR+4
    sbc     r13, r24
    std     Z+10, r24
    sbc     r24, r24
    ldd     TEMP, Y+NEAR+38
    add     r7, TEMP
    ldd     TEMP, Y+NEAR+8
    adc     r10, TEMP
    ldd     TEMP, Y+NEAR+18
    adc     r11, TEMP
    ldd     TEMP, Y+NEAR+16
    adc     r6, TEMP
    ldd     TEMP, Y+NEAR+15
    adc     r16, TEMP
    ldd     TEMP, Y+NEAR+10
    adc     r17, TEMP
    ldd     TEMP, Y+NEAR+12
    adc     r12, TEMP
    ldd     TEMP, Y+NEAR+11
    adc     r13, TEMP
    std     Z+11, r24
    sbc     r24, r24

    ; Add q * 2^96, from byte 16
    std     Z+12, r24
    ldd     r24, Y+NEAR+36
    asr     r24
    ldd     r24, Y+NEAR+5
    adc     r7, r24
    ldd     TEMP, Y+NEAR+1
    adc     r10, TEMP
    ldd     TEMP, Y+NEAR+0
    adc     r11, TEMP
    ldd     TEMP, Y+NEAR+4
    adc     r6, TEMP
    ldd     r24, Y+NEAR+28
    adc     r16, r24
    ldd     r24, Y+NEAR+27
    adc     r17, r24
    ldd     r24, Y+NEAR+26
    adc     r12, r24
    ldd     r24, Y+NEAR+25
    adc     r13, r24
    sbc     r24, r24

    ; The upper half of ad[0..7] * ad[0..7]
    mul     r15, r18
    std     Y+NEAR+36, r13
    std     Z+13, r12
    movw    r12, PRODUCT
    mul     r15, r4
    std     Z+14, r17
    std     Z+15, r16
    movw    r16, PRODUCT
    mul     r19, r4
    std     Z+16, r6
    std     Z+17, r7
    movw    r6, PRODUCT
    mul     r15, r19
    std     Z+18, r11
    std     Z+19, r10
    movw    r10, PRODUCT
    mul     r18, r4
    add     r13, r10
    adc     r16, r11
    adc     r17, PRODUCT_LOW
    adc     r6, PRODUCT_HIGH
    adc     r7, NIL
    mul     r18, r19
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r6, NIL
    adc     r7, NIL
    add     r12, r22
    adc     r13, r23
    adc     r16, r21
    adc     r17, NIL
    adc     r6, NIL
    adc     r7, NIL

    ; ad[8..15] * ad[8..15]
    mul     r5, r26
    movw    r10, PRODUCT
    ldd     r21, Y+NEAR+47
    mul     r5, r21
    movw    r22, PRODUCT
    mul     r3, r21
    std     Z+20, r24
    std     Z+21, r14
    mov     r24, r15
    movw    r14, PRODUCT
    mul     r5, r3
    std     Z+22, r20
    std     Z+23, r8
    mov     r20, r9
    movw    r8, PRODUCT
    mul     r26, r21
    add     r11, r8
    adc     r22, r9
    adc     r23, PRODUCT_LOW
    adc     r14, PRODUCT_HIGH
    adc     r15, NIL
    mul     r26, r3
    add     r22, PRODUCT_LOW
    adc     r23, PRODUCT_HIGH
    adc     r14, NIL
    adc     r15, NIL
    add     r10, r12
    adc     r11, r13
    adc     r22, r16
    adc     r23, r17
    adc     r14, r6
    adc     r15, r7
    clr     r6
    rol     r6
    mul     r21, r2
    movw    r8, PRODUCT
    mul     r26, r2
    add     r14, PRODUCT_LOW
    adc     r15, PRODUCT_HIGH
    adc     r8, r6
    adc     r9, NIL
    mul     r3, r2
    movw    r6, PRODUCT
    mul     r5, r2
    add     r23, PRODUCT_LOW
    adc     r14, PRODUCT_HIGH
    adc     r15, r6
    adc     r8, r7
    adc     r9, NIL
    ldd     r6, Y+NEAR+51
    mul     r21, r6
    movw    r12, PRODUCT
    mul     r26, r6
    add     r15, PRODUCT_LOW
    adc     r8, PRODUCT_HIGH
    adc     r9, r12
    adc     r13, NIL
    mul     r3, r6
    movw    r16, PRODUCT
    mul     r5, r6
    add     r14, PRODUCT_LOW
    adc     r15, PRODUCT_HIGH
    adc     r8, r16
    adc     r9, r17
    adc     r13, NIL
    ldd     r7, Z+0
    mul     r21, r7
    movw    r16, PRODUCT
    mul     r26, r7
    add     r8, PRODUCT_LOW
    adc     r9, PRODUCT_HIGH
    adc     r16, r13
    adc     r17, NIL
    mul     r3, r7
    movw    r12, PRODUCT
    mul     r5, r7
    add     r15, PRODUCT_LOW
    adc     r8, PRODUCT_HIGH
    adc     r12, r9
    adc     r13, r16
    adc     r17, NIL
    ldd     r9, Z+1
    mul     r21, r9
    mov     r6, r17
    movw    r16, PRODUCT
    mul     r26, r9
    add     r12, PRODUCT_LOW
    adc     r13, PRODUCT_HIGH
    adc     r16, r6
    adc     r17, NIL
    mul     r3, r9
    movw    r6, PRODUCT
    mul     r5, r9
    add     r8, PRODUCT_LOW
    adc     r12, PRODUCT_HIGH
    adc     r6, r13
    adc     r16, r7
    adc     r17, NIL
    lsl     r25
    rol     r10
    rol     r11
    rol     r22
    rol     r23
    rol     r14
    rol     r15
    rol     r8
    clr     r13
    rol     r13
    mul     r26, r26
    std     Z+24, r26
    mov     r26, r6
    movw    r6, PRODUCT
    mul     r5, r5
    add     r25, PRODUCT_LOW
    adc     r10, PRODUCT_HIGH
    adc     r11, r6
    adc     r7, NIL
    mul     r21, r21
    mov     r6, r20
    movw    r20, PRODUCT
    mul     r3, r3
    add     r22, r7
    adc     r23, PRODUCT_LOW
    adc     r14, PRODUCT_HIGH
    adc     r15, r20
    adc     r8, r21
    adc     r13, NIL
    mul     r18, r18
    movw    r20, PRODUCT
    mul     r24, r24
    add     PRODUCT_LOW, r6
    add     r25, PRODUCT_LOW
    adc     r10, PRODUCT_HIGH
    adc     r20, r11
    adc     r21, NIL
    mul     r4, r4
    movw    r6, PRODUCT
    mul     r19, r19
    add     r22, r21
    adc     r23, PRODUCT_LOW
    adc     r14, PRODUCT_HIGH
    adc     r15, r6
    adc     r8, r7
    adc     r13, NIL

    ; The upper half of ad[8..15] * ad[8..15]
    ldd     r11, Y+NEAR+51
    mul     r2, r11
    movw    r6, PRODUCT
    mul     r2, r9
    std     Z+25, r20
    movw    r20, PRODUCT
    std     Z+26, r8
    ldd     r8, Z+0
    mul     r8, r9
    std     Z+27, r15
    std     Z+28, r14
    movw    r14, PRODUCT
    mul     r2, r8
    std     Z+29, r23
    std     Z+30, r22
    movw    r22, PRODUCT
    mul     r11, r9
    add     r7, r22
    adc     r20, r23
    adc     r21, PRODUCT_LOW
    adc     r14, PRODUCT_HIGH
    adc     r15, NIL
    mul     r11, r8
    add     r20, PRODUCT_LOW
    adc     r21, PRODUCT_HIGH
    adc     r14, NIL
    adc     r15, NIL
    add     r6, r26
    adc     r7, r16
    adc     r20, r17
    adc     r21, NIL
    adc     r14, NIL
    adc     r15, NIL
    lsl     r12
    rol     r6
    rol     r7
    rol     r20
    rol     r21
    rol     r14
    rol     r15
    clr     r26
    rol     r26
    mul     r11, r11
    movw    r16, PRODUCT
    mul     r2, r2
    add     PRODUCT_LOW, r13
    add     r12, PRODUCT_LOW
    adc     r6, PRODUCT_HIGH
    adc     r7, r16
    adc     r17, NIL
    mul     r9, r9
    movw    r22, PRODUCT
    mul     r8, r8
    add     r20, r17
    adc     r21, PRODUCT_LOW
    adc     r14, PRODUCT_HIGH
    adc     r22, r15
    adc     r23, r26

    ; The differences of ad[0..15] * ad[0..15]
    ldd     r26, Z+3
    sub     r26, r5
    ldd     r15, Z+2
    ldd     TEMP, Z+24
    sbc     r15, TEMP
    ldd     r13, Z+23
    sbc     r13, r3
    ldd     r3, Z+4
    ldd     TEMP, Y+NEAR+47
    sbc     r3, TEMP
    sbc     r24, r2
    sbc     r18, r11
    sbc     r19, r8
    sbc     r4, r9
    sbc     r2, r2
    eor     r26, r2
    adc     r26, NIL
    eor     r15, r2
    adc     r15, NIL
    eor     r13, r2
    adc     r13, NIL
    eor     r3, r2
    adc     r3, NIL
    eor     r24, r2
    adc     r24, NIL
    eor     r18, r2
    adc     r18, NIL
    eor     r19, r2
    adc     r19, NIL
    eor     r2, r4
    adc     r2, NIL

    ; add[0..7] * add[0..7]
    mul     r26, r15
    movw    r4, PRODUCT
    mul     r26, r3
    movw    r8, PRODUCT
    mul     r13, r3
    movw    r16, PRODUCT
    mul     r26, r13
    std     Y+NEAR+47, r10
    movw    r10, PRODUCT
    mul     r15, r3
    add     r5, r10
    adc     r8, r11
    adc     r9, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, NIL
    mul     r15, r13
    add     r8, PRODUCT_LOW
    adc     r9, PRODUCT_HIGH
    adc     r16, NIL
    adc     r17, NIL
    mul     r3, r24
    movw    r10, PRODUCT
    mul     r15, r24
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r10, NIL
    adc     r11, NIL
    mul     r13, r24
    std     Y+NEAR+51, r23
    std     Z+0, r22
    movw    r22, PRODUCT
    mul     r26, r24
    add     r9, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, r22
    adc     r10, r23
    adc     r11, NIL
    mul     r3, r18
    movw    r22, PRODUCT
    mul     r15, r18
    add     r17, PRODUCT_LOW
    adc     r10, PRODUCT_HIGH
    adc     r11, r22
    adc     r23, NIL
    mul     r13, r18
    std     Z+1, r14
    mov     r22, r15
    movw    r14, PRODUCT
    mul     r26, r18
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r10, r14
    adc     r11, r15
    adc     r23, NIL
    mul     r3, r19
    movw    r14, PRODUCT
    mul     r22, r19
    add     r10, PRODUCT_LOW
    adc     r11, PRODUCT_HIGH
    adc     r23, r14
    adc     r15, NIL
    mul     r13, r19
    std     Z+2, r21
    mov     r14, r20
    movw    r20, PRODUCT
    mul     r26, r19
    add     r17, PRODUCT_LOW
    adc     r10, PRODUCT_HIGH
    adc     r11, r20
    adc     r23, r21
    adc     r15, NIL
    mul     r3, r2
    movw    r20, PRODUCT
    mul     r22, r2
    add     r11, PRODUCT_LOW
    adc     r23, PRODUCT_HIGH
    adc     r20, r15
    adc     r21, NIL
    mul     r13, r2
    std     Z+3, r14
    movw    r14, PRODUCT
    mul     r26, r2
    add     r10, PRODUCT_LOW
    adc     r11, PRODUCT_HIGH
    adc     r14, r23
    adc     r15, r20
    adc     r21, NIL
    lsl     r4
    rol     r5
    rol     r8
    rol     r9
    rol     r16
    rol     r17
    rol     r10
    clr     r20
    rol     r20
    mul     r22, r22
    movw    r22, PRODUCT
    mul     r26, r26
    mov     r26, PRODUCT_LOW
    add     r4, PRODUCT_HIGH
    adc     r22, r5
    adc     r23, NIL
    mul     r3, r3
    mov     r5, r2
    movw    r2, PRODUCT
    mul     r13, r13
    add     r8, r23
    adc     r9, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, r2
    adc     r10, r3
    adc     r20, NIL

    ; The upper half of add[0..7] * add[0..7]
    mul     r24, r18
    movw    r2, PRODUCT
    mul     r24, r5
    mov     r23, r12
    movw    r12, PRODUCT
    mul     r19, r5
    std     Z+4, r7
    std     Z+23, r6
    movw    r6, PRODUCT
    mul     r24, r19
    std     Z+24, r23
    std     Z+31, r22
    movw    r22, PRODUCT
    mul     r18, r5
    add     r3, r22
    adc     r12, r23
    adc     r13, PRODUCT_LOW
    adc     r6, PRODUCT_HIGH
    adc     r7, NIL
    mul     r18, r19
    add     r12, PRODUCT_LOW
    adc     r13, PRODUCT_HIGH
    adc     r6, NIL
    adc     r7, NIL
    add     r2, r14
    adc     r3, r15
    adc     r12, r21
    adc     r13, NIL
    adc     r6, NIL
    adc     r7, NIL
    lsl     r11
    rol     r2
    rol     r3
    rol     r12
    rol     r13
    rol     r6
    rol     r7
    clr     r21
    rol     r21
    mul     r18, r18
    movw    r14, PRODUCT
    mul     r24, r24
    add     PRODUCT_LOW, r20
    add     r11, PRODUCT_LOW
    adc     r2, PRODUCT_HIGH
    adc     r14, r3
    adc     r15, NIL
    mul     r5, r5
    movw    r22, PRODUCT
    mul     r19, r19
    add     r12, r15
    adc     r13, PRODUCT_LOW
    adc     r6, PRODUCT_HIGH
    adc     r7, r22
    adc     r21, r23

    ; Join the parts of ad[0..15] * ad[0..15], at byte 8
    ldd     r3, Z+22
    sub     r3, r26
    ldd     r5, Z+21
    sbc     r5, r4
    ldd     r4, Z+5
    ldd     TEMP, Z+31
    sbc     r4, TEMP
    ldd     r15, Z+6
    sbc     r15, r8
    ldd     r8, Z+7
    sbc     r8, r9
    ldd     r9, Z+8
    sbc     r9, r16
    ldd     r16, Z+9
    sbc     r16, r17
    ldd     r17, Z+10
    sbc     r17, r10
    mov     r10, r25
    sbc     r10, r11
    ldd     r11, Y+NEAR+47
    sbc     r11, r2
    ldd     r2, Z+25
    sbc     r2, r14
    ldd     r14, Z+30
    sbc     r14, r12
    ldd     r12, Z+29
    sbc     r12, r13
    ldd     r13, Z+28
    sbc     r13, r6
    ldd     r6, Z+27
    sbc     r6, r7
    ldd     r7, Z+26
    sbc     r7, r21
    sbc     r24, r24
    add     r3, r25
    ldd     TEMP, Y+NEAR+47
    adc     r5, TEMP
    ldd     TEMP, Z+25
    adc     r4, TEMP
    ldd     TEMP, Z+30
    adc     r15, TEMP
    ldd     TEMP, Z+29
    adc     r8, TEMP
    ldd     TEMP, Z+28
    adc     r9, TEMP
    ldd     TEMP, Z+27
    adc     r16, TEMP
    ldd     TEMP, Z+26
    adc     r17, TEMP
    ldd     r25, Z+24
    adc     r10, r25
    ldd     r26, Z+23
    adc     r11, r26
    ldd     r18, Z+4
    adc     r2, r18
    ldd     r19, Z+3
    adc     r14, r19
    ldd     r20, Z+2
    adc     r12, r20
    ldd     r21, Z+1
    adc     r13, r21
    ldd     r22, Z+0
    adc     r6, r22
    ldd     r23, Y+NEAR+51
    adc     r7, r23
    adc     r24, NIL

    ; Join the parts of a[0..31] * a[0..31], at byte 24
    ldd     r23, Z+11
    asr     r23
    ldd     r23, Y+NEAR+28
    sbc     r23, r3
    ldd     r3, Y+NEAR+27
    sbc     r3, r5
    ldd     r5, Y+NEAR+26
    sbc     r5, r4
    ldd     r4, Y+NEAR+25
    sbc     r4, r15
    ldd     r15, Y+NEAR+30
    sbc     r15, r8
    ldd     r8, Y+NEAR+35
    sbc     r8, r9
    ldd     r9, Y+NEAR+33
    sbc     r9, r16
    ldd     r16, Y+NEAR+34
    sbc     r16, r17
    sbc     r17, r17
    ldd     r22, Z+12
    asr     r22
    ldd     r22, Y+NEAR+20
    adc     r23, r22
    ldd     TEMP, Y+NEAR+13
    adc     r3, TEMP
    ldd     TEMP, Y+NEAR+24
    adc     r5, TEMP
    ldd     TEMP, Y+NEAR+19
    adc     r4, TEMP
    ldd     TEMP, Y+NEAR+17
    adc     r15, TEMP
    ldd     TEMP, Y+NEAR+23
    adc     r8, TEMP
    ldd     TEMP, Y+NEAR+22
    adc     r9, TEMP
    ldd     TEMP, Y+NEAR+21
    adc     r16, TEMP
    sbc     r22, r22

    ; Add q * 2^96, from byte 24
    ldd     r21, Z+20
    asr     r21
    ldd     r21, Y+NEAR+29
    adc     r23, r21
    ldd     r20, Y+NEAR+31
    adc     r3, r20
    ldd     r19, Y+NEAR+32
    adc     r5, r19
    ldd     r25, Y+NEAR+37
    adc     r4, r25
    ldd     TEMP, Z+17
    adc     r15, TEMP
    ldd     TEMP, Z+19
    adc     r8, TEMP
    ldd     TEMP, Z+18
    adc     r9, TEMP
    ldd     TEMP, Z+16
    adc     r16, TEMP
    sbc     r18, r18

    ; Add q * 2^192, from byte 24
    ldd     r26, Y+NEAR+7
    add     r23, r26
    std     Y+NEAR+30, r24
    ldd     r24, Y+NEAR+6
    adc     r3, r24
    ldd     r19, Y+NEAR+3
    adc     r5, r19
    ldd     r20, Y+NEAR+2
    adc     r4, r20
    ldd     TEMP, Y+NEAR+5
    adc     r15, TEMP
    ldd     TEMP, Y+NEAR+1
    adc     r8, TEMP
    ldd     TEMP, Y+NEAR+0
    adc     r9, TEMP
    ldd     TEMP, Y+NEAR+4
    adc     r16, TEMP
    sbc     r25, r25

    ; Subtract q * 2^224, from byte 28
    sub     r15, r26
    sbc     r8, r24
    sbc     r9, r19
    sbc     r16, r20
    std     Y+NEAR+33, r8
    sbc     r8, r8

    ; Join the parts of a[0..31] * a[0..31], at byte 32
    asr     r17
    ldd     r17, Y+NEAR+38
    sbc     r17, r10
    ldd     r10, Y+NEAR+8
    sbc     r10, r11
    ldd     r11, Y+NEAR+18
    sbc     r11, r2
    ldd     r2, Y+NEAR+16
    sbc     r2, r14
    ldd     r14, Y+NEAR+15
    sbc     r14, r12
    ldd     r12, Y+NEAR+10
    sbc     r12, r13
    ldd     r13, Y+NEAR+12
    sbc     r13, r6
    ldd     r6, Y+NEAR+11
    sbc     r6, r7
    sbc     r7, r7
    asr     r22
    ldd     r22, Y+NEAR+49
    adc     r17, r22
    ldd     TEMP, Y+NEAR+53
    adc     r10, TEMP
    ldd     TEMP, Y+NEAR+54
    adc     r11, TEMP
    ldd     TEMP, Y+NEAR+52
    adc     r2, TEMP
    ldd     TEMP, Y+NEAR+50
    adc     r14, TEMP
    ldd     TEMP, Y+NEAR+48
    adc     r12, TEMP
    ldd     TEMP, Y+NEAR+45
    adc     r13, TEMP
    ldd     TEMP, Y+NEAR+46
    adc     r6, TEMP
    sbc     r22, r22

    ; Add q * 2^96, from byte 32
    asr     r18
    ldd     r18, Z+15
    adc     r17, r18
    ldd     TEMP, Z+14
    adc     r10, TEMP
    ldd     TEMP, Z+13
    adc     r11, TEMP
    ldd     TEMP, Y+NEAR+36
    adc     r2, TEMP
    adc     r14, r23
    adc     r12, r3
    adc     r13, r5
    adc     r6, r4
    sbc     r18, r18

    ; Add q * 2^192, from byte 32
    asr     r25
    ldd     r25, Y+NEAR+28
    adc     r17, r25
    std     Y+NEAR+8, r4
    ldd     r4, Y+NEAR+27
    adc     r10, r4
    std     Y+NEAR+10, r5
    ldd     r5, Y+NEAR+26
    adc     r11, r5
    std     Y+NEAR+11, r3
    ldd     r3, Y+NEAR+25
    adc     r2, r3
    adc     r14, r21
    ldd     r21, Y+NEAR+31
    adc     r12, r21
    ldd     r21, Y+NEAR+32
    adc     r13, r21
    ldd     r21, Y+NEAR+37
    adc     r6, r21
    sbc     r21, r21

    ; Add q * 2^256, from byte 32
    add     r17, r26
    adc     r10, r24
    adc     r11, r19
    adc     r2, r20
    ldd     r19, Y+NEAR+5
    adc     r14, r19
    ldd     r20, Y+NEAR+1
    adc     r12, r20
    ldd     r24, Y+NEAR+0
    adc     r13, r24
    ldd     r26, Y+NEAR+4
    adc     r6, r26
    std     Y+NEAR+2, r23
    sbc     r23, r23

    ; Subtract q * 2^224, from byte 32
    asr     r8
    sbc     r17, r19
    sbc     r10, r20
    sbc     r11, r24
    sbc     r2, r26
    sbc     r14, r25
    sbc     r12, r4
    sbc     r13, r5
    sbc     r6, r3
    sbc     r8, r8
    ldd     r19, Y+NEAR+30
    lsl     r19
    sbc     r19, r19
    ldd     r20, Z+24
    ldd     TEMP, Y+NEAR+30
    add     r20, TEMP
    ldd     r24, Z+23
    adc     r24, r19
    ldd     r26, Z+4
    adc     r26, r19
    std     Y+NEAR+0, r6
    ldd     r6, Z+3
    adc     r6, r19
    std     Y+NEAR+1, r13
    ldd     r13, Z+2
    adc     r13, r19
    std     Y+NEAR+3, r12
    ldd     r12, Z+1
    adc     r12, r19
    std     Y+NEAR+4, r14
    ldd     r14, Z+0
    adc     r14, r19
    ldd     TEMP, Y+NEAR+51
    adc     r19, TEMP

    ; Join the parts of a[0..31] * a[0..31], at byte 40
    asr     r7
    ldd     r7, Y+NEAR+20
    sbc     r7, r20
    ldd     r20, Y+NEAR+13
    sbc     r20, r24
    ldd     r24, Y+NEAR+24
    sbc     r24, r26
    ldd     r26, Y+NEAR+19
    sbc     r26, r6
    ldd     r6, Y+NEAR+17
    sbc     r6, r13
    ldd     r13, Y+NEAR+23
    sbc     r13, r12
    ldd     r12, Y+NEAR+22
    sbc     r12, r14
    ldd     r14, Y+NEAR+21
    sbc     r14, r19
    sbc     r19, r19
    asr     r22
    ldd     r22, Y+NEAR+44
    adc     r7, r22
    std     Y+NEAR+5, r2
    ldd     r2, Y+NEAR+39
    adc     r20, r2
    std     Y+NEAR+6, r11
    ldd     r11, Y+NEAR+43
    adc     r24, r11
    std     Y+NEAR+7, r10
    ldd     r10, Y+NEAR+42
    adc     r26, r10
    ldd     r10, Y+NEAR+41
    adc     r6, r10
    ldd     r10, Y+NEAR+9
    adc     r13, r10
    ldd     r10, Y+NEAR+40
    adc     r12, r10
    ldd     r10, Y+NEAR+14
    adc     r14, r10
    adc     r19, NIL

    ; Add q * 2^96, from byte 40
    asr     r18
    adc     r7, r15
    ldd     r18, Y+NEAR+33
    adc     r20, r18
    adc     r24, r9
    adc     r26, r16
    adc     r6, NIL
    adc     r13, NIL
    adc     r12, NIL
    adc     r14, NIL
    sbc     r18, r18

    ; Add q * 2^192, from byte 40
    asr     r21
    ldd     r21, Z+17
    adc     r7, r21
    std     Y+NEAR+12, r17
    ldd     r17, Z+19
    adc     r20, r17
    ldd     r10, Z+18
    adc     r24, r10
    ldd     r11, Z+16
    adc     r26, r11
    ldd     TEMP, Z+15
    adc     r6, TEMP
    ldd     TEMP, Z+14
    adc     r13, TEMP
    ldd     TEMP, Z+13
    adc     r12, TEMP
    ldd     TEMP, Y+NEAR+36
    adc     r14, TEMP
    sbc     r2, r2

    ; Add q * 2^256, from byte 40
    asr     r23
    adc     r7, r25
    adc     r20, r4
    adc     r24, r5
    adc     r26, r3
    ldd     r3, Y+NEAR+29
    adc     r6, r3
    ldd     r23, Y+NEAR+31
    adc     r13, r23
    ldd     r25, Y+NEAR+32
    adc     r12, r25
    ldd     r4, Y+NEAR+37
    adc     r14, r4
    sbc     r5, r5

    ; Subtract q * 2^224, from byte 40
    asr     r8
    sbc     r7, r3
    sbc     r20, r23
    sbc     r24, r25
    sbc     r26, r4
    sbc     r6, r21
    sbc     r13, r17
    sbc     r12, r10
    sbc     r14, r11
    sbc     r3, r3
    mov     r4, r19
    lsl     r4
    sbc     r4, r4
    ldd     TEMP, Y+NEAR+49
    add     r19, TEMP
    ldd     r8, Y+NEAR+53
    adc     r8, r4
    ldd     r23, Y+NEAR+54
    adc     r23, r4
    ldd     r25, Y+NEAR+52
    adc     r25, r4
    ldd     r11, Y+NEAR+50
    adc     r11, r4
    ldd     r10, Y+NEAR+48
    adc     r10, r4
    ldd     r17, Y+NEAR+45
    adc     r17, r4
    ldd     r21, Y+NEAR+46
    adc     r21, r4
    adc     r22, r4
    std     Y+NEAR+13, r14
    ldd     r14, Y+NEAR+39
    adc     r14, r4
    std     Y+NEAR+15, r12
    ldd     r12, Y+NEAR+43
    adc     r12, r4
    std     Y+NEAR+16, r13
    ldd     r13, Y+NEAR+42
    adc     r13, r4
    std     Y+NEAR+17, r6
    ldd     r6, Y+NEAR+41
    adc     r6, r4
    std     Y+NEAR+18, r26
    ldd     r26, Y+NEAR+9
    adc     r26, r4
    std     Y+NEAR+9, r24
    ldd     r24, Y+NEAR+40
    adc     r24, r4
    ldd     TEMP, Y+NEAR+14
    adc     r4, TEMP

    ; Add q * 2^96, from byte 48
    asr     r18
    adc     r19, NIL
    adc     r8, NIL
    adc     r23, NIL
    adc     r25, NIL
    adc     r11, NIL
    adc     r10, NIL
    adc     r17, NIL
    adc     r21, NIL
    adc     r22, NIL
    adc     r14, NIL
    adc     r12, NIL
    adc     r13, NIL
    adc     r6, NIL
    adc     r26, NIL
    adc     r24, NIL
    adc     r4, NIL
    clr     r18
    rol     r18

    ; Add q * 2^192, from byte 48
    asr     r2
    ldd     r2, Y+NEAR+2
    adc     r19, r2
    std     Y+NEAR+14, r20
    ldd     r20, Y+NEAR+11
    adc     r8, r20
    std     Y+NEAR+19, r7
    ldd     r7, Y+NEAR+10
    adc     r23, r7
    ldd     r7, Y+NEAR+8
    adc     r25, r7
    adc     r11, r15
    ldd     r7, Y+NEAR+33
    adc     r10, r7
    adc     r17, r9
    adc     r21, r16
    adc     r22, NIL
    adc     r14, NIL
    adc     r12, NIL
    adc     r13, NIL
    adc     r6, NIL
    adc     r26, NIL
    adc     r24, NIL
    adc     r4, NIL
    adc     r18, NIL

    ; Add q * 2^256, from byte 48
    asr     r5
    ldd     TEMP, Z+17
    adc     r19, TEMP
    ldd     TEMP, Z+19
    adc     r8, TEMP
    ldd     TEMP, Z+18
    adc     r23, TEMP
    ldd     TEMP, Z+16
    adc     r25, TEMP
    ldd     r5, Z+15
    adc     r11, r5
    ldd     r5, Z+14
    adc     r10, r5
    ldd     r5, Z+13
    adc     r17, r5
    ldd     r5, Y+NEAR+36
    adc     r21, r5
    adc     r22, r2
    adc     r14, r20
    ldd     r20, Y+NEAR+10
    adc     r12, r20
    ldd     r20, Y+NEAR+8
    adc     r13, r20
    adc     r6, r15
    adc     r26, r7
    adc     r24, r9
    adc     r4, r16
    adc     r18, NIL

    ; Subtract q * 2^224, from byte 48
    asr     r3
    ldd     TEMP, Z+15
    sbc     r19, TEMP
    ldd     TEMP, Z+14
    sbc     r8, TEMP
    ldd     TEMP, Z+13
    sbc     r23, TEMP
    sbc     r25, r5
    sbc     r11, r2
    ldd     TEMP, Y+NEAR+11
    sbc     r10, TEMP
    ldd     TEMP, Y+NEAR+10
    sbc     r17, TEMP
    sbc     r21, r20
    sbc     r22, r15
    sbc     r14, r7
    sbc     r12, r9
    sbc     r13, r16
    sbc     r6, NIL
    sbc     r26, NIL
    sbc     r24, NIL
    sbc     r4, NIL
    sbc     r18, NIL

    ; If that has reached 2^256, subtract p
    mov     r5, r18
    neg     r5
    ldd     r7, Y+NEAR+12
    sub     r7, r5
    point_z_at R_POINTER
    std     Z+0, r7
    ldd     r7, Y+NEAR+7
    sbc     r7, r5
    std     Z+1, r7
    ldd     r7, Y+NEAR+6
    sbc     r7, r5
    std     Z+2, r7
    ldd     r7, Y+NEAR+5
    sbc     r7, r5
    std     Z+3, r7
    ldd     r7, Y+NEAR+4
    sbc     r7, r5
    std     Z+4, r7
    ldd     r7, Y+NEAR+3
    sbc     r7, r5
    std     Z+5, r7
    ldd     r7, Y+NEAR+1
    sbc     r7, r5
    std     Z+6, r7
    ldd     r7, Y+NEAR+0
    sbc     r7, r5
    std     Z+7, r7
    ldd     r7, Y+NEAR+19
    sbc     r7, r5
    std     Z+8, r7
    ldd     r7, Y+NEAR+14
    sbc     r7, r5
    std     Z+9, r7
    ldd     r7, Y+NEAR+9
    sbc     r7, r5
    std     Z+10, r7
    ldd     r7, Y+NEAR+18
    sbc     r7, r5
    std     Z+11, r7
    ldd     r7, Y+NEAR+17
    sbc     r7, NIL
    std     Z+12, r7
    ldd     r7, Y+NEAR+16
    sbc     r7, NIL
    std     Z+13, r7
    ldd     r7, Y+NEAR+15
    sbc     r7, NIL
    std     Z+14, r7
    ldd     r7, Y+NEAR+13
    sbc     r7, NIL
    std     Z+15, r7
    sbc     r19, NIL
    std     Z+16, r19
    sbc     r8, NIL
    std     Z+17, r8
    sbc     r23, NIL
    std     Z+18, r23
    sbc     r25, NIL
    std     Z+19, r25
    sbc     r11, NIL
    std     Z+20, r11
    sbc     r10, NIL
    std     Z+21, r10
    sbc     r17, NIL
    std     Z+22, r17
    sbc     r21, NIL
    std     Z+23, r21
    sbc     r22, r18
    std     Z+24, r22
    sbc     r14, NIL
    std     Z+25, r14
    sbc     r12, NIL
    std     Z+26, r12
    sbc     r13, NIL
    std     Z+27, r13
    sbc     r6, r5
    std     Z+28, r6
    sbc     r26, r5
    std     Z+29, r26
    sbc     r24, r5
    std     Z+30, r24
    sbc     r4, r5
    std     Z+31, r4

    close_pages
.endm

.endif
