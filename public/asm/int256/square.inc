; Written by scripts/generate/kernels256.ts. Run `npm run generate`.
;
; r = a^2, by two levels of Karatsuba.
; int256/frame.inc says how to read it. A name that ends in d is a difference of two halves.

.include "int256/frame.inc"

.ifndef INT256_SQUARE_INC
.set INT256_SQUARE_INC, 1

.macro int256_square
    open_pages 1, 55, 0, keep_a=1, keep_b=0

    ; a[0..7] * a[0..7]
    ldd     r26, Z+0
    ldd     r8, Z+1
    mul     r26, r8
    movw    r20, PRODUCT
    ldd     r9, Z+3
    mul     r26, r9
    movw    r4, PRODUCT
    ldd     r15, Z+2
    mul     r15, r9
    movw    r16, PRODUCT
    mul     r26, r15
    movw    r18, PRODUCT
    mul     r8, r9
    add     r18, r21
    adc     r19, r4
    adc     r5, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, NIL
    mul     r8, r15
    add     r19, PRODUCT_LOW
    adc     r5, PRODUCT_HIGH
    adc     r16, NIL
    adc     r17, NIL
    ldd     r21, Z+4
    mul     r9, r21
    movw    r24, PRODUCT
    mul     r8, r21
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r24, NIL
    adc     r25, NIL
    mul     r15, r21
    movw    r12, PRODUCT
    mul     r26, r21
    add     r5, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r12, r17
    adc     r13, r24
    adc     r25, NIL
    ldd     r17, Z+5
    mul     r9, r17
    movw    r22, PRODUCT
    mul     r8, r17
    add     r12, PRODUCT_LOW
    adc     r13, PRODUCT_HIGH
    adc     r22, r25
    adc     r23, NIL
    mul     r15, r17
    movw    r24, PRODUCT
    mul     r26, r17
    add     r16, PRODUCT_LOW
    adc     r12, PRODUCT_HIGH
    adc     r13, r24
    adc     r22, r25
    adc     r23, NIL
    ldd     r4, Z+6
    mul     r9, r4
    movw    r10, PRODUCT
    mul     r8, r4
    add     r13, PRODUCT_LOW
    adc     r22, PRODUCT_HIGH
    adc     r23, r10
    adc     r11, NIL
    mul     r15, r4
    movw    r2, PRODUCT
    mul     r26, r4
    add     r12, PRODUCT_LOW
    adc     r13, PRODUCT_HIGH
    adc     r22, r2
    adc     r23, r3
    adc     r11, NIL
    ldd     r10, Z+7
    mul     r9, r10
    movw    r6, PRODUCT
    mul     r8, r10
    add     r22, PRODUCT_LOW
    adc     r23, PRODUCT_HIGH
    adc     r6, r11
    adc     r7, NIL
    mul     r15, r10
    movw    r2, PRODUCT
    mul     r26, r10
    add     r13, PRODUCT_LOW
    adc     r22, PRODUCT_HIGH
    adc     r23, r2
    adc     r6, r3
    adc     r7, NIL
    lsl     r20
    rol     r18
    rol     r19
    rol     r5
    rol     r16
    rol     r12
    rol     r13
    clr     r11
    rol     r11
    mul     r8, r8
    movw    r24, PRODUCT
    mul     r26, r26
    mov     r14, PRODUCT_LOW
    point_z_at R_POINTER
    std     Z+0, r14
    add     r20, PRODUCT_HIGH
    std     Z+1, r20
    adc     r24, r18
    std     Z+2, r24
    adc     r25, NIL
    mul     r9, r9
    movw    r2, PRODUCT
    mul     r15, r15
    add     r25, r19
    std     Z+3, r25
    adc     r5, PRODUCT_LOW
    std     Z+4, r5
    adc     r16, PRODUCT_HIGH
    std     Z+5, r16
    adc     r12, r2
    std     Z+6, r12
    adc     r13, r3
    std     Z+7, r13
    adc     r11, NIL

    ; The upper half of a[0..7] * a[0..7]
    mul     r21, r17
    movw    r2, PRODUCT
    mul     r21, r10
    movw    r18, PRODUCT
    mul     r4, r10
    movw    r12, PRODUCT
    mul     r21, r4
    mov     r16, r4
    movw    r4, PRODUCT
    mul     r17, r10
    add     r3, r4
    adc     r18, r5
    adc     r19, PRODUCT_LOW
    adc     r12, PRODUCT_HIGH
    adc     r13, NIL
    mul     r17, r16
    add     r18, PRODUCT_LOW
    adc     r19, PRODUCT_HIGH
    adc     r12, NIL
    adc     r13, NIL
    add     r23, r2
    adc     r6, r3
    adc     r18, r7
    adc     r19, NIL
    adc     r12, NIL
    adc     r13, NIL

    ; a[8..15] * a[8..15]
    point_z_at A_POINTER
    ldd     r7, Z+8
    ldd     r5, Z+9
    mul     r7, r5
    movw    r2, PRODUCT
    ldd     r4, Z+11
    mul     r7, r4
    movw    r8, PRODUCT
    ldd     r20, Z+10
    mul     r20, r4
    movw    r24, PRODUCT
    mul     r7, r20
    movw    r14, PRODUCT
    mul     r5, r4
    add     r14, r3
    adc     r8, r15
    adc     r9, PRODUCT_LOW
    adc     r24, PRODUCT_HIGH
    adc     r25, NIL
    mul     r5, r20
    add     r8, PRODUCT_LOW
    adc     r9, PRODUCT_HIGH
    adc     r24, NIL
    adc     r25, NIL
    add     r23, r2
    adc     r6, r14
    adc     r8, r18
    adc     r9, r19
    adc     r24, r12
    adc     r25, r13
    clr     r2
    rol     r2
    ldd     r3, Z+12
    mul     r4, r3
    movw    r12, PRODUCT
    mul     r5, r3
    add     r24, PRODUCT_LOW
    adc     r25, PRODUCT_HIGH
    adc     r2, r12
    adc     r13, NIL
    mul     r20, r3
    movw    r14, PRODUCT
    mul     r7, r3
    add     r9, PRODUCT_LOW
    adc     r24, PRODUCT_HIGH
    adc     r25, r14
    adc     r2, r15
    adc     r13, NIL
    ldd     r12, Z+13
    mul     r4, r12
    movw    r14, PRODUCT
    mul     r5, r12
    add     r25, PRODUCT_LOW
    adc     r2, PRODUCT_HIGH
    adc     r13, r14
    adc     r15, NIL
    mul     r20, r12
    movw    r18, PRODUCT
    mul     r7, r12
    add     r24, PRODUCT_LOW
    adc     r25, PRODUCT_HIGH
    adc     r2, r18
    adc     r13, r19
    adc     r15, NIL
    ldd     r14, Z+14
    mul     r4, r14
    movw    r18, PRODUCT
    mul     r5, r14
    add     r2, PRODUCT_LOW
    adc     r13, PRODUCT_HIGH
    adc     r15, r18
    adc     r19, NIL
    mul     r20, r14
    mov     r26, r19
    movw    r18, PRODUCT
    mul     r7, r14
    add     r25, PRODUCT_LOW
    adc     r2, PRODUCT_HIGH
    adc     r13, r18
    adc     r19, r15
    adc     r26, NIL
    ldd     r18, Z+15
    mul     r4, r18
    movw    r14, PRODUCT
    mul     r5, r18
    add     r13, PRODUCT_LOW
    adc     r19, PRODUCT_HIGH
    adc     r26, r14
    adc     r15, NIL
    mul     r20, r18
    mov     r10, r15
    movw    r14, PRODUCT
    mul     r7, r18
    add     r2, PRODUCT_LOW
    adc     r13, PRODUCT_HIGH
    adc     r19, r14
    adc     r26, r15
    adc     r10, NIL
    lsl     r22
    rol     r23
    rol     r6
    rol     r8
    rol     r9
    rol     r24
    rol     r25
    rol     r2
    clr     r14
    rol     r14
    mul     r5, r5
    mov     r15, r4
    movw    r4, PRODUCT
    mul     r7, r7
    add     r22, PRODUCT_LOW
    adc     r23, PRODUCT_HIGH
    adc     r4, r6
    adc     r5, NIL
    mul     r15, r15
    movw    r6, PRODUCT
    mul     r20, r20
    add     r8, r5
    adc     r9, PRODUCT_LOW
    adc     r24, PRODUCT_HIGH
    adc     r25, r6
    adc     r2, r7
    adc     r14, NIL
    mul     r17, r17
    movw    r6, PRODUCT
    mul     r21, r21
    add     PRODUCT_LOW, r11
    add     r22, PRODUCT_LOW
    adc     r23, PRODUCT_HIGH
    adc     r6, r4
    adc     r7, NIL
    ldd     r11, Z+7
    mul     r11, r11
    movw    r4, PRODUCT
    mul     r16, r16
    add     r8, r7
    adc     r9, PRODUCT_LOW
    adc     r24, PRODUCT_HIGH
    adc     r25, r4
    adc     r2, r5
    adc     r14, NIL

    ; The upper half of a[8..15] * a[8..15]
    mul     r3, r12
    movw    r4, PRODUCT
    mul     r3, r18
    std     Y+NEAR+0, r6
    movw    r6, PRODUCT
    std     Y+NEAR+1, r2
    ldd     r2, Z+14
    mul     r2, r18
    std     Y+NEAR+2, r25
    std     Y+NEAR+3, r24
    movw    r24, PRODUCT
    mul     r3, r2
    std     Y+NEAR+4, r9
    std     Y+NEAR+5, r8
    movw    r8, PRODUCT
    mul     r12, r18
    add     r5, r8
    adc     r6, r9
    adc     r7, PRODUCT_LOW
    adc     r24, PRODUCT_HIGH
    adc     r25, NIL
    mul     r12, r2
    add     r6, PRODUCT_LOW
    adc     r7, PRODUCT_HIGH
    adc     r24, NIL
    adc     r25, NIL
    add     r4, r19
    adc     r5, r26
    adc     r6, r10
    adc     r7, NIL
    adc     r24, NIL
    adc     r25, NIL

    ; a[16..23] * a[16..23]
    ldd     r10, Z+16
    ldd     r19, Z+17
    mul     r10, r19
    movw    r8, PRODUCT
    ldd     r26, Z+19
    mul     r10, r26
    std     Y+NEAR+6, r23
    std     Y+NEAR+7, r22
    movw    r22, PRODUCT
    ldd     r11, Z+18
    mul     r11, r26
    movw    r16, PRODUCT
    mul     r10, r11
    movw    r20, PRODUCT
    mul     r19, r26
    add     r9, r20
    adc     r22, r21
    adc     r23, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, NIL
    mul     r19, r11
    add     r22, PRODUCT_LOW
    adc     r23, PRODUCT_HIGH
    adc     r16, NIL
    adc     r17, NIL
    add     r8, r4
    adc     r9, r5
    adc     r22, r6
    adc     r23, r7
    adc     r16, r24
    adc     r17, r25
    clr     r4
    rol     r4
    ldd     r5, Z+20
    mul     r26, r5
    movw    r6, PRODUCT
    mul     r19, r5
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r4, r6
    adc     r7, NIL
    mul     r11, r5
    movw    r20, PRODUCT
    mul     r10, r5
    add     r23, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, r20
    adc     r4, r21
    adc     r7, NIL
    ldd     r6, Z+21
    mul     r26, r6
    movw    r20, PRODUCT
    mul     r19, r6
    add     r17, PRODUCT_LOW
    adc     r4, PRODUCT_HIGH
    adc     r7, r20
    adc     r21, NIL
    mul     r11, r6
    movw    r24, PRODUCT
    mul     r10, r6
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r4, r24
    adc     r7, r25
    adc     r21, NIL
    ldd     r20, Z+22
    mul     r26, r20
    movw    r24, PRODUCT
    mul     r19, r20
    add     r4, PRODUCT_LOW
    adc     r7, PRODUCT_HIGH
    adc     r21, r24
    adc     r25, NIL
    mul     r11, r20
    mov     r24, r4
    movw    r4, PRODUCT
    mul     r10, r20
    add     r17, PRODUCT_LOW
    adc     r24, PRODUCT_HIGH
    adc     r7, r4
    adc     r21, r5
    adc     r25, NIL
    ldd     r4, Z+23
    mul     r26, r4
    mov     r20, r4
    movw    r4, PRODUCT
    mul     r19, r20
    add     r7, PRODUCT_LOW
    adc     r21, PRODUCT_HIGH
    adc     r25, r4
    adc     r5, NIL
    mul     r11, r20
    mov     r6, r5
    movw    r4, PRODUCT
    mul     r10, r20
    add     r24, PRODUCT_LOW
    adc     r7, PRODUCT_HIGH
    adc     r21, r4
    adc     r25, r5
    adc     r6, NIL
    lsl     r13
    rol     r8
    rol     r9
    rol     r22
    rol     r23
    rol     r16
    rol     r17
    rol     r24
    clr     r4
    rol     r4
    mul     r19, r19
    mov     r19, r4
    movw    r4, PRODUCT
    mul     r10, r10
    add     r13, PRODUCT_LOW
    adc     r8, PRODUCT_HIGH
    adc     r4, r9
    adc     r5, NIL
    mul     r26, r26
    mov     r26, r8
    movw    r8, PRODUCT
    mul     r11, r11
    add     r22, r5
    adc     r23, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, r8
    adc     r24, r9
    adc     r19, NIL
    mul     r12, r12
    movw    r8, PRODUCT
    mul     r3, r3
    add     PRODUCT_LOW, r14
    add     r13, PRODUCT_LOW
    adc     r26, PRODUCT_HIGH
    adc     r8, r4
    adc     r9, NIL
    mul     r18, r18
    movw    r4, PRODUCT
    mul     r2, r2
    add     r22, r9
    adc     r23, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, r4
    adc     r24, r5
    adc     r19, NIL

    ; The differences of a[0..15] * a[0..15]
    ldd     r9, Z+0
    ldd     r14, Z+8
    sub     r9, r14
    ldd     r4, Z+1
    ldd     r5, Z+9
    sbc     r4, r5
    ldd     r5, Z+2
    ldd     TEMP, Z+10
    sbc     r5, TEMP
    ldd     r14, Z+3
    sbc     r14, r15
    ldd     r15, Z+4
    sbc     r15, r3
    ldd     r3, Z+5
    sbc     r3, r12
    ldd     r12, Z+6
    sbc     r12, r2
    ldd     r2, Z+7
    sbc     r2, r18
    sbc     r18, r18
    eor     r9, r18
    adc     r9, NIL
    eor     r4, r18
    adc     r4, NIL
    eor     r5, r18
    adc     r5, NIL
    eor     r14, r18
    adc     r14, NIL
    eor     r15, r18
    adc     r15, NIL
    eor     r3, r18
    adc     r3, NIL
    eor     r12, r18
    adc     r12, NIL
    eor     r2, r18
    adc     r2, NIL

    ; ad[0..7] * ad[0..7]
    mul     r9, r4
    std     Y+NEAR+8, r19
    movw    r18, PRODUCT
    mul     r9, r14
    movw    r10, PRODUCT
    mul     r5, r14
    std     Y+NEAR+9, r21
    movw    r20, PRODUCT
    mul     r9, r5
    std     Y+NEAR+10, r7
    std     Y+NEAR+11, r6
    movw    r6, PRODUCT
    mul     r4, r14
    add     r19, r6
    adc     r10, r7
    adc     r11, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r21, NIL
    mul     r4, r5
    add     r10, PRODUCT_LOW
    adc     r11, PRODUCT_HIGH
    adc     r20, NIL
    adc     r21, NIL
    mul     r14, r15
    movw    r6, PRODUCT
    mul     r4, r15
    add     r20, PRODUCT_LOW
    adc     r21, PRODUCT_HIGH
    adc     r6, NIL
    adc     r7, NIL
    mul     r5, r15
    std     Y+NEAR+12, r25
    std     Y+NEAR+13, r24
    movw    r24, PRODUCT
    mul     r9, r15
    add     r11, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r21, r24
    adc     r6, r25
    adc     r7, NIL
    mul     r14, r3
    movw    r24, PRODUCT
    mul     r4, r3
    add     r21, PRODUCT_LOW
    adc     r6, PRODUCT_HIGH
    adc     r7, r24
    adc     r25, NIL
    mul     r5, r3
    std     Y+NEAR+14, r17
    mov     r24, r16
    movw    r16, PRODUCT
    mul     r9, r3
    add     r20, PRODUCT_LOW
    adc     r21, PRODUCT_HIGH
    adc     r6, r16
    adc     r7, r17
    adc     r25, NIL
    mul     r14, r12
    movw    r16, PRODUCT
    mul     r4, r12
    add     r6, PRODUCT_LOW
    adc     r7, PRODUCT_HIGH
    adc     r16, r25
    adc     r17, NIL
    mul     r5, r12
    std     Y+NEAR+15, r24
    movw    r24, PRODUCT
    mul     r9, r12
    add     r21, PRODUCT_LOW
    adc     r6, PRODUCT_HIGH
    adc     r7, r24
    adc     r16, r25
    adc     r17, NIL
    mul     r14, r2
    movw    r24, PRODUCT
    mul     r4, r2
    add     r7, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, r24
    adc     r25, NIL
    mul     r5, r2
    std     Y+NEAR+16, r23
    mov     r23, r25
    movw    r24, PRODUCT
    mul     r9, r2
    add     r6, PRODUCT_LOW
    adc     r7, PRODUCT_HIGH
    adc     r24, r16
    adc     r25, r17
    adc     r23, NIL
    lsl     r18
    rol     r19
    rol     r10
    rol     r11
    rol     r20
    rol     r21
    rol     r6
    clr     r16
    rol     r16
    mul     r4, r4
    mov     r4, r16
    movw    r16, PRODUCT
    mul     r9, r9
    mov     r9, PRODUCT_LOW
    add     r18, PRODUCT_HIGH
    adc     r16, r19
    adc     r17, NIL
    mul     r14, r14
    mov     r14, r18
    movw    r18, PRODUCT
    mul     r5, r5
    add     r17, r10
    adc     r11, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r21, r18
    adc     r19, r6
    adc     r4, NIL

    ; Join the parts of a[0..15] * a[0..15], at byte 8
    point_z_at R_POINTER
    ldd     r18, Z+0
    sub     r18, r9
    ldd     r6, Z+1
    sbc     r6, r14
    ldd     r9, Z+2
    sbc     r9, r16
    ldd     r10, Z+3
    sbc     r10, r17
    ldd     r14, Z+4
    sbc     r14, r11
    ldd     r11, Z+5
    sbc     r11, r20
    ldd     r20, Z+6
    sbc     r20, r21
    ldd     r21, Z+7
    sbc     r21, r19
    sbc     r5, r5
    ldd     r19, Y+NEAR+7
    add     r18, r19
    std     Z+8, r18
    ldd     r17, Y+NEAR+6
    adc     r6, r17
    std     Z+9, r6
    ldd     r16, Y+NEAR+0
    adc     r9, r16
    std     Z+10, r9
    ldd     r6, Y+NEAR+5
    adc     r10, r6
    std     Z+11, r10
    ldd     r10, Y+NEAR+4
    adc     r14, r10
    std     Z+12, r14
    ldd     r9, Y+NEAR+3
    adc     r11, r9
    std     Z+13, r11
    ldd     r11, Y+NEAR+2
    adc     r20, r11
    std     Z+14, r20
    ldd     r18, Y+NEAR+1
    adc     r21, r18
    std     Z+15, r21
    sbc     r14, r14

    ; The upper half of ad[0..7] * ad[0..7]
    mul     r15, r3
    movw    r20, PRODUCT
    mul     r15, r2
    movw    r18, PRODUCT
    mul     r12, r2
    movw    r10, PRODUCT
    mul     r15, r12
    std     Y+NEAR+17, r8
    movw    r8, PRODUCT
    mul     r3, r2
    add     r21, r8
    adc     r18, r9
    adc     r19, PRODUCT_LOW
    adc     r10, PRODUCT_HIGH
    adc     r11, NIL
    mul     r3, r12
    add     r18, PRODUCT_LOW
    adc     r19, PRODUCT_HIGH
    adc     r10, NIL
    adc     r11, NIL
    add     r20, r24
    adc     r21, r25
    adc     r18, r23
    adc     r19, NIL
    adc     r10, NIL
    adc     r11, NIL
    lsl     r7
    rol     r20
    rol     r21
    rol     r18
    rol     r19
    rol     r10
    rol     r11
    clr     r23
    rol     r23
    mul     r3, r3
    movw    r8, PRODUCT
    mul     r15, r15
    add     PRODUCT_LOW, r4
    add     r7, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r8, r21
    adc     r9, NIL
    mul     r2, r2
    movw    r2, PRODUCT
    mul     r12, r12
    add     r18, r9
    adc     r19, PRODUCT_LOW
    adc     r10, PRODUCT_HIGH
    adc     r11, r2
    adc     r23, r3

    ; Join the parts of a[0..15] * a[0..15], at byte 16
    asr     r5
    ldd     r21, Y+NEAR+7
    sbc     r21, r7
    sbc     r17, r20
    sbc     r16, r8
    sbc     r6, r18
    ldd     r20, Y+NEAR+4
    sbc     r20, r19
    ldd     r15, Y+NEAR+3
    sbc     r15, r10
    ldd     r7, Y+NEAR+2
    sbc     r7, r11
    ldd     r12, Y+NEAR+1
    sbc     r12, r23
    sbc     r23, r23
    asr     r14
    adc     r21, r13
    adc     r17, r26
    ldd     r14, Y+NEAR+17
    adc     r16, r14
    adc     r6, r22
    ldd     r18, Y+NEAR+16
    adc     r20, r18
    ldd     r19, Y+NEAR+15
    adc     r15, r19
    ldd     r24, Y+NEAR+14
    adc     r7, r24
    ldd     r25, Y+NEAR+13
    adc     r12, r25
    adc     r23, NIL

    ; The upper half of a[16..23] * a[16..23]
    point_z_at A_POINTER
    ldd     r10, Z+20
    ldd     r11, Z+21
    mul     r10, r11
    movw    r8, PRODUCT
    ldd     r4, Z+23
    mul     r10, r4
    movw    r2, PRODUCT
    ldd     r5, Z+22
    mul     r5, r4
    std     Y+NEAR+0, r21
    std     Y+NEAR+1, r20
    movw    r20, PRODUCT
    mul     r10, r5
    movw    r24, PRODUCT
    mul     r11, r4
    add     r24, r9
    adc     r2, r25
    adc     r3, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r21, NIL
    mul     r11, r5
    add     r2, PRODUCT_LOW
    adc     r3, PRODUCT_HIGH
    adc     r20, NIL
    adc     r21, NIL
    ldd     TEMP, Y+NEAR+9
    add     r8, TEMP
    ldd     TEMP, Y+NEAR+12
    adc     r24, TEMP
    ldd     TEMP, Y+NEAR+11
    adc     r2, TEMP
    adc     r3, NIL
    adc     r20, NIL
    adc     r21, NIL

    ; a[24..31] * a[24..31]
    ldd     r9, Z+24
    ldd     r25, Z+25
    mul     r9, r25
    std     Y+NEAR+2, r12
    std     Y+NEAR+3, r13
    movw    r12, PRODUCT
    std     Y+NEAR+4, r7
    ldd     r7, Z+27
    mul     r9, r7
    std     Y+NEAR+5, r15
    movw    r14, PRODUCT
    std     Y+NEAR+6, r6
    ldd     r6, Z+26
    mul     r6, r7
    std     Y+NEAR+7, r16
    std     Y+NEAR+9, r17
    movw    r16, PRODUCT
    mul     r9, r6
    movw    r18, PRODUCT
    mul     r25, r7
    add     r13, r18
    adc     r14, r19
    adc     r15, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, NIL
    mul     r25, r6
    add     r14, PRODUCT_LOW
    adc     r15, PRODUCT_HIGH
    adc     r16, NIL
    adc     r17, NIL
    add     r12, r8
    adc     r13, r24
    adc     r14, r2
    adc     r15, r3
    adc     r16, r20
    adc     r17, r21
    clr     r24
    rol     r24
    ldd     r8, Z+28
    mul     r7, r8
    movw    r20, PRODUCT
    mul     r25, r8
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r24, r20
    adc     r21, NIL
    mul     r6, r8
    movw    r2, PRODUCT
    mul     r9, r8
    add     r15, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, r2
    adc     r3, r24
    adc     r21, NIL
    ldd     r2, Z+29
    mul     r7, r2
    movw    r18, PRODUCT
    mul     r25, r2
    add     r17, PRODUCT_LOW
    adc     r3, PRODUCT_HIGH
    adc     r18, r21
    adc     r19, NIL
    mul     r6, r2
    movw    r20, PRODUCT
    mul     r9, r2
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r3, r20
    adc     r18, r21
    adc     r19, NIL
    ldd     r24, Z+30
    mul     r7, r24
    movw    r20, PRODUCT
    mul     r25, r24
    add     r3, PRODUCT_LOW
    adc     r18, PRODUCT_HIGH
    adc     r19, r20
    adc     r21, NIL
    mul     r6, r24
    std     Y+NEAR+11, r22
    mov     r22, r21
    movw    r20, PRODUCT
    mul     r9, r24
    add     r17, PRODUCT_LOW
    adc     r3, PRODUCT_HIGH
    adc     r18, r20
    adc     r19, r21
    adc     r22, NIL
    ldd     r20, Z+31
    mul     r7, r20
    std     Y+NEAR+12, r26
    mov     r26, r20
    movw    r20, PRODUCT
    mul     r25, r26
    add     r18, PRODUCT_LOW
    adc     r19, PRODUCT_HIGH
    adc     r20, r22
    adc     r21, NIL
    mul     r6, r26
    std     Y+NEAR+18, r23
    movw    r22, PRODUCT
    mul     r9, r26
    add     r3, PRODUCT_LOW
    adc     r18, PRODUCT_HIGH
    adc     r19, r22
    adc     r20, r23
    adc     r21, NIL
    ldd     r23, Y+NEAR+10
    lsl     r23
    rol     r12
    rol     r13
    rol     r14
    rol     r15
    rol     r16
    rol     r17
    rol     r3
    clr     r22
    rol     r22
    mul     r25, r25
    movw    r24, PRODUCT
    mul     r9, r9
    add     r23, PRODUCT_LOW
    adc     r12, PRODUCT_HIGH
    adc     r24, r13
    adc     r25, NIL
    mul     r7, r7
    mov     r13, r6
    movw    r6, PRODUCT
    mul     r13, r13
    add     r14, r25
    adc     r15, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, r6
    adc     r3, r7
    adc     r22, NIL
    mul     r11, r11
    movw    r6, PRODUCT
    mul     r10, r10
    ldd     r25, Y+NEAR+8
    add     PRODUCT_LOW, r25
    add     r23, PRODUCT_LOW
    adc     r12, PRODUCT_HIGH
    adc     r6, r24
    adc     r7, NIL
    mul     r4, r4
    movw    r24, PRODUCT
    mul     r5, r5
    add     r14, r7
    adc     r15, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, r24
    adc     r3, r25
    adc     r22, NIL

    ; The upper half of a[24..31] * a[24..31]
    mul     r8, r2
    movw    r24, PRODUCT
    mul     r8, r26
    std     Y+NEAR+8, r6
    movw    r6, PRODUCT
    std     Y+NEAR+10, r3
    ldd     r3, Z+30
    mul     r3, r26
    std     Y+NEAR+19, r17
    std     Y+NEAR+20, r16
    movw    r16, PRODUCT
    mul     r8, r3
    std     Y+NEAR+21, r15
    std     Y+NEAR+22, r14
    movw    r14, PRODUCT
    mul     r2, r26
    add     r25, r14
    adc     r6, r15
    adc     r7, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, NIL
    mul     r2, r3
    add     r6, PRODUCT_LOW
    adc     r7, PRODUCT_HIGH
    adc     r16, NIL
    adc     r17, NIL
    add     r24, r19
    adc     r25, r20
    adc     r6, r21
    adc     r7, NIL
    adc     r16, NIL
    adc     r17, NIL
    lsl     r18
    rol     r24
    rol     r25
    rol     r6
    rol     r7
    rol     r16
    rol     r17
    clr     r19
    rol     r19
    mul     r2, r2
    movw    r14, PRODUCT
    mul     r8, r8
    add     PRODUCT_LOW, r22
    add     r18, PRODUCT_LOW
    adc     r24, PRODUCT_HIGH
    adc     r14, r25
    adc     r15, NIL
    mul     r26, r26
    movw    r20, PRODUCT
    mul     r3, r3
    add     r15, r6
    adc     r7, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, r20
    adc     r19, r21

    ; The differences of a[16..31] * a[16..31]
    ldd     r22, Z+16
    sub     r22, r9
    ldd     r6, Z+17
    ldd     r25, Z+25
    sbc     r6, r25
    ldd     r20, Z+18
    sbc     r20, r13
    ldd     r21, Z+19
    ldd     TEMP, Z+27
    sbc     r21, TEMP
    sbc     r10, r8
    sbc     r11, r2
    sbc     r5, r3
    sbc     r4, r26
    sbc     r26, r26
    eor     r22, r26
    adc     r22, NIL
    eor     r6, r26
    adc     r6, NIL
    eor     r20, r26
    adc     r20, NIL
    eor     r21, r26
    adc     r21, NIL
    eor     r10, r26
    adc     r10, NIL
    eor     r11, r26
    adc     r11, NIL
    eor     r5, r26
    adc     r5, NIL
    eor     r4, r26
    adc     r4, NIL
    ldd     r26, Y+NEAR+18
    lsl     r26
    sbc     r26, r26

    ; ad[0..7] * ad[0..7]
    mul     r22, r6
    movw    r2, PRODUCT
    mul     r22, r21
    movw    r8, PRODUCT
    mul     r20, r21
    mov     r25, r12
    movw    r12, PRODUCT
    mul     r22, r20
    std     Y+NEAR+23, r19
    std     Y+NEAR+24, r18
    movw    r18, PRODUCT
    mul     r6, r21
    add     r3, r18
    adc     r8, r19
    adc     r9, PRODUCT_LOW
    adc     r12, PRODUCT_HIGH
    adc     r13, NIL
    mul     r6, r20
    add     r8, PRODUCT_LOW
    adc     r9, PRODUCT_HIGH
    adc     r12, NIL
    adc     r13, NIL
    mul     r21, r10
    movw    r18, PRODUCT
    mul     r6, r10
    add     r12, PRODUCT_LOW
    adc     r13, PRODUCT_HIGH
    adc     r18, NIL
    adc     r19, NIL
    mul     r20, r10
    std     Y+NEAR+25, r17
    std     Y+NEAR+26, r16
    movw    r16, PRODUCT
    mul     r22, r10
    add     r9, PRODUCT_LOW
    adc     r12, PRODUCT_HIGH
    adc     r13, r16
    adc     r18, r17
    adc     r19, NIL
    mul     r21, r11
    movw    r16, PRODUCT
    mul     r6, r11
    add     r13, PRODUCT_LOW
    adc     r18, PRODUCT_HIGH
    adc     r19, r16
    adc     r17, NIL
    mul     r20, r11
    std     Y+NEAR+27, r7
    mov     r16, r6
    movw    r6, PRODUCT
    mul     r22, r11
    add     r12, PRODUCT_LOW
    adc     r13, PRODUCT_HIGH
    adc     r18, r6
    adc     r19, r7
    adc     r17, NIL
    mul     r21, r5
    movw    r6, PRODUCT
    mul     r16, r5
    add     r18, PRODUCT_LOW
    adc     r19, PRODUCT_HIGH
    adc     r17, r6
    adc     r7, NIL
    mul     r20, r5
    std     Y+NEAR+28, r14
    mov     r6, r15
    movw    r14, PRODUCT
    mul     r22, r5
    add     r13, PRODUCT_LOW
    adc     r18, PRODUCT_HIGH
    adc     r19, r14
    adc     r17, r15
    adc     r7, NIL
    mul     r21, r4
    movw    r14, PRODUCT
    mul     r16, r4
    add     r19, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r14, r7
    adc     r15, NIL
    mul     r20, r4
    std     Y+NEAR+29, r6
    movw    r6, PRODUCT
    mul     r22, r4
    add     r18, PRODUCT_LOW
    adc     r19, PRODUCT_HIGH
    adc     r17, r6
    adc     r14, r7
    adc     r15, NIL
    lsl     r2
    rol     r3
    rol     r8
    rol     r9
    rol     r12
    rol     r13
    rol     r18
    clr     r6
    rol     r6
    mul     r16, r16
    mov     r16, r6
    movw    r6, PRODUCT
    mul     r22, r22
    mov     r22, PRODUCT_LOW
    add     r2, PRODUCT_HIGH
    adc     r6, r3
    adc     r7, NIL
    mul     r21, r21
    mov     r21, r2
    movw    r2, PRODUCT
    mul     r20, r20
    add     r8, r7
    adc     r9, PRODUCT_LOW
    adc     r12, PRODUCT_HIGH
    adc     r13, r2
    adc     r18, r3
    adc     r16, NIL

    ; Join the parts of a[16..31] * a[16..31], at byte 8
    ldd     r7, Y+NEAR+3
    sub     r7, r22
    ldd     r20, Y+NEAR+12
    sbc     r20, r21
    ldd     r21, Y+NEAR+17
    sbc     r21, r6
    ldd     r6, Y+NEAR+11
    sbc     r6, r8
    ldd     r8, Y+NEAR+16
    sbc     r8, r9
    ldd     r9, Y+NEAR+15
    sbc     r9, r12
    ldd     r12, Y+NEAR+14
    sbc     r12, r13
    ldd     r13, Y+NEAR+13
    sbc     r13, r18
    sbc     r18, r18
    ldd     TEMP, Y+NEAR+18
    add     r7, TEMP
    adc     r20, r26
    adc     r21, r26
    adc     r6, r26
    adc     r8, r26
    adc     r9, r26
    adc     r12, r26
    adc     r13, r26
    sbc     r22, r22
    add     r7, r23
    adc     r20, r25
    ldd     r2, Y+NEAR+8
    adc     r21, r2
    ldd     r3, Y+NEAR+22
    adc     r6, r3
    std     Y+NEAR+3, r20
    ldd     r20, Y+NEAR+21
    adc     r8, r20
    std     Y+NEAR+11, r6
    ldd     r6, Y+NEAR+20
    adc     r9, r6
    std     Y+NEAR+12, r9
    ldd     r9, Y+NEAR+19
    adc     r12, r9
    std     Y+NEAR+13, r21
    ldd     r21, Y+NEAR+10
    adc     r13, r21
    std     Y+NEAR+14, r7
    sbc     r7, r7

    ; The upper half of ad[0..7] * ad[0..7]
    mul     r10, r11
    std     Y+NEAR+15, r13
    std     Y+NEAR+16, r12
    movw    r12, PRODUCT
    mul     r10, r4
    std     Y+NEAR+17, r8
    movw    r8, PRODUCT
    mul     r5, r4
    movw    r20, PRODUCT
    mul     r10, r5
    movw    r2, PRODUCT
    mul     r11, r4
    add     r13, r2
    adc     r3, r8
    adc     r9, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r21, NIL
    mul     r11, r5
    add     r3, PRODUCT_LOW
    adc     r9, PRODUCT_HIGH
    adc     r20, NIL
    adc     r21, NIL
    add     r12, r17
    adc     r13, r14
    adc     r3, r15
    adc     r9, NIL
    adc     r20, NIL
    adc     r21, NIL
    lsl     r19
    rol     r12
    rol     r13
    rol     r3
    rol     r9
    rol     r20
    rol     r21
    clr     r2
    rol     r2
    mul     r11, r11
    movw    r14, PRODUCT
    mul     r10, r10
    add     PRODUCT_LOW, r16
    add     r19, PRODUCT_LOW
    adc     r12, PRODUCT_HIGH
    adc     r14, r13
    adc     r15, NIL
    mul     r4, r4
    movw    r10, PRODUCT
    mul     r5, r5
    add     r3, r15
    adc     r9, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r21, r10
    adc     r2, r11

    ; Join the parts of a[16..31] * a[16..31], at byte 16
    asr     r18
    sbc     r23, r19
    sbc     r25, r12
    ldd     r8, Y+NEAR+8
    sbc     r8, r14
    ldd     r4, Y+NEAR+22
    sbc     r4, r3
    ldd     r3, Y+NEAR+21
    sbc     r3, r9
    sbc     r6, r20
    ldd     r5, Y+NEAR+19
    sbc     r5, r21
    ldd     r9, Y+NEAR+10
    sbc     r9, r2
    sbc     r2, r2
    asr     r22
    adc     r23, r26
    adc     r25, r26
    adc     r8, r26
    adc     r4, r26
    adc     r3, r26
    adc     r6, r26
    adc     r5, r26
    adc     r9, r26
    adc     r26, r2
    asr     r7
    ldd     r2, Y+NEAR+24
    adc     r23, r2
    adc     r25, r24
    ldd     r22, Y+NEAR+28
    adc     r8, r22
    ldd     r7, Y+NEAR+29
    adc     r4, r7
    ldd     r19, Y+NEAR+27
    adc     r3, r19
    ldd     r18, Y+NEAR+26
    adc     r6, r18
    ldd     r17, Y+NEAR+25
    adc     r5, r17
    ldd     r16, Y+NEAR+23
    adc     r9, r16
    adc     r26, NIL
    mov     r11, r26
    lsl     r11
    sbc     r14, r14
    add     r2, r26
    adc     r24, r14
    adc     r22, r14
    adc     r7, r14
    adc     r19, r14
    adc     r18, r14
    adc     r17, r14
    adc     r16, r14

    ; The differences of a[0..31] * a[0..31]
    ldd     r26, Z+0
    ldd     TEMP, Z+16
    sub     r26, TEMP
    ldd     r15, Z+1
    ldd     TEMP, Z+17
    sbc     r15, TEMP
    ldd     r14, Z+2
    ldd     TEMP, Z+18
    sbc     r14, TEMP
    ldd     r20, Z+3
    ldd     TEMP, Z+19
    sbc     r20, TEMP
    ldd     r21, Z+4
    ldd     TEMP, Z+20
    sbc     r21, TEMP
    ldd     r10, Z+5
    ldd     TEMP, Z+21
    sbc     r10, TEMP
    ldd     r11, Z+6
    ldd     TEMP, Z+22
    sbc     r11, TEMP
    ldd     r13, Z+7
    ldd     TEMP, Z+23
    sbc     r13, TEMP
    ldd     r12, Z+8
    ldd     TEMP, Z+24
    sbc     r12, TEMP
    std     Y+NEAR+8, r19
    ldd     r19, Z+9
    ldd     TEMP, Z+25
    sbc     r19, TEMP
    std     Y+NEAR+10, r5
    ldd     r5, Z+10
    ldd     TEMP, Z+26
    sbc     r5, TEMP
    std     Y+NEAR+18, r7
    ldd     r7, Z+11
    ldd     TEMP, Z+27
    sbc     r7, TEMP
    std     Y+NEAR+19, r4
    ldd     r4, Z+12
    ldd     TEMP, Z+28
    sbc     r4, TEMP
    std     Y+NEAR+20, r18
    ldd     r18, Z+13
    ldd     TEMP, Z+29
    sbc     r18, TEMP
    std     Y+NEAR+21, r16
    ldd     r16, Z+14
    ldd     TEMP, Z+30
    sbc     r16, TEMP
    std     Y+NEAR+22, r17
    ldd     r17, Z+15
    ldd     TEMP, Z+31
    sbc     r17, TEMP
    std     Y+NEAR+23, r9
    sbc     r9, r9
    eor     r26, r9
    adc     r26, NIL
    eor     r15, r9
    adc     r15, NIL
    eor     r14, r9
    adc     r14, NIL
    eor     r20, r9
    adc     r20, NIL
    eor     r21, r9
    adc     r21, NIL
    eor     r10, r9
    adc     r10, NIL
    eor     r11, r9
    adc     r11, NIL
    eor     r13, r9
    adc     r13, NIL
    eor     r12, r9
    adc     r12, NIL
    eor     r19, r9
    adc     r19, NIL
    eor     r5, r9
    adc     r5, NIL
    eor     r7, r9
    adc     r7, NIL
    eor     r4, r9
    adc     r4, NIL
    eor     r18, r9
    adc     r18, NIL
    eor     r16, r9
    adc     r16, NIL
    eor     r17, r9
    adc     r17, NIL

    ; ad[0..7] * ad[0..7]
    mul     r26, r15
    std     Y+NEAR+24, r8
    movw    r8, PRODUCT
    mul     r26, r20
    std     Y+NEAR+25, r22
    std     Y+NEAR+26, r23
    movw    r22, PRODUCT
    mul     r14, r20
    std     Y+NEAR+27, r24
    std     Y+NEAR+28, r25
    movw    r24, PRODUCT
    mul     r26, r14
    std     Y+NEAR+29, r2
    std     Y+NEAR+30, r3
    movw    r2, PRODUCT
    mul     r15, r20
    add     r9, r2
    adc     r22, r3
    adc     r23, PRODUCT_LOW
    adc     r24, PRODUCT_HIGH
    adc     r25, NIL
    mul     r15, r14
    add     r22, PRODUCT_LOW
    adc     r23, PRODUCT_HIGH
    adc     r24, NIL
    adc     r25, NIL
    mul     r20, r21
    movw    r2, PRODUCT
    mul     r15, r21
    add     r24, PRODUCT_LOW
    adc     r25, PRODUCT_HIGH
    adc     r2, NIL
    adc     r3, NIL
    mul     r14, r21
    std     Y+NEAR+31, r6
    std     Y+NEAR+32, r7
    movw    r6, PRODUCT
    mul     r26, r21
    add     r23, PRODUCT_LOW
    adc     r24, PRODUCT_HIGH
    adc     r25, r6
    adc     r2, r7
    adc     r3, NIL
    mul     r20, r10
    movw    r6, PRODUCT
    mul     r15, r10
    add     r25, PRODUCT_LOW
    adc     r2, PRODUCT_HIGH
    adc     r3, r6
    adc     r7, NIL
    mul     r14, r10
    std     Y+NEAR+33, r17
    mov     r6, r16
    movw    r16, PRODUCT
    mul     r26, r10
    add     r24, PRODUCT_LOW
    adc     r25, PRODUCT_HIGH
    adc     r16, r2
    adc     r17, r3
    adc     r7, NIL
    mul     r20, r11
    movw    r2, PRODUCT
    mul     r15, r11
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r2, r7
    adc     r3, NIL
    mul     r14, r11
    std     Y+NEAR+34, r6
    movw    r6, PRODUCT
    mul     r26, r11
    add     r25, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, r6
    adc     r2, r7
    adc     r3, NIL
    mul     r20, r13
    movw    r6, PRODUCT
    mul     r15, r13
    add     r17, PRODUCT_LOW
    adc     r2, PRODUCT_HIGH
    adc     r3, r6
    adc     r7, NIL
    mul     r14, r13
    std     Y+NEAR+35, r18
    mov     r18, r7
    movw    r6, PRODUCT
    mul     r26, r13
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r2, r6
    adc     r3, r7
    adc     r18, NIL
    lsl     r8
    rol     r9
    rol     r22
    rol     r23
    rol     r24
    rol     r25
    rol     r16
    clr     r6
    rol     r6
    mul     r15, r15
    std     Y+NEAR+36, r15
    mov     r15, r6
    movw    r6, PRODUCT
    mul     r26, r26
    std     Y+NEAR+37, r26
    mov     r26, PRODUCT_LOW
    add     r8, PRODUCT_HIGH
    adc     r6, r9
    adc     r7, NIL
    mul     r20, r20
    std     Y+NEAR+38, r20
    mov     r20, r8
    movw    r8, PRODUCT
    mul     r14, r14
    add     r22, r7
    adc     r23, PRODUCT_LOW
    adc     r24, PRODUCT_HIGH
    adc     r25, r8
    adc     r16, r9
    adc     r15, NIL

    ; Join the parts of a[0..31] * a[0..31], at byte 16
    point_z_at R_POINTER
    ldd     r7, Z+0
    sub     r7, r26
    ldd     r8, Z+1
    sbc     r8, r20
    ldd     r9, Z+2
    sbc     r9, r6
    std     Y+NEAR+39, r6
    ldd     r6, Z+3
    sbc     r6, r22
    std     Y+NEAR+40, r22
    ldd     r22, Z+4
    sbc     r22, r23
    std     Y+NEAR+41, r23
    ldd     r23, Z+5
    sbc     r23, r24
    std     Y+NEAR+42, r24
    ldd     r24, Z+6
    sbc     r24, r25
    std     Y+NEAR+43, r25
    ldd     r25, Z+7
    sbc     r25, r16
    std     Y+NEAR+44, r16
    sbc     r16, r16
    std     Y+NEAR+45, r16
    ldd     r16, Y+NEAR+0
    add     r7, r16
    std     Z+16, r7
    ldd     r7, Y+NEAR+9
    adc     r8, r7
    std     Z+17, r8
    ldd     r8, Y+NEAR+7
    adc     r9, r8
    std     Z+18, r9
    ldd     r9, Y+NEAR+6
    adc     r6, r9
    std     Z+19, r6
    ldd     r6, Y+NEAR+1
    adc     r22, r6
    std     Z+20, r22
    ldd     r22, Y+NEAR+5
    adc     r23, r22
    std     Z+21, r23
    ldd     r23, Y+NEAR+4
    adc     r24, r23
    std     Z+22, r24
    ldd     r24, Y+NEAR+2
    adc     r25, r24
    std     Z+23, r25
    sbc     r25, r25

    ; The upper half of ad[0..7] * ad[0..7]
    mul     r21, r10
    std     Y+NEAR+46, r25
    movw    r24, PRODUCT
    mul     r21, r13
    movw    r22, PRODUCT
    mul     r11, r13
    movw    r6, PRODUCT
    mul     r21, r11
    movw    r8, PRODUCT
    mul     r10, r13
    add     r25, r8
    adc     r22, r9
    adc     r23, PRODUCT_LOW
    adc     r6, PRODUCT_HIGH
    adc     r7, NIL
    mul     r10, r11
    add     r22, PRODUCT_LOW
    adc     r23, PRODUCT_HIGH
    adc     r6, NIL
    adc     r7, NIL
    add     r24, r2
    adc     r25, r3
    adc     r22, r18
    adc     r23, NIL
    adc     r6, NIL
    adc     r7, NIL

    ; ad[8..15] * ad[8..15]
    mul     r12, r19
    movw    r2, PRODUCT
    ldd     r18, Y+NEAR+32
    mul     r12, r18
    movw    r8, PRODUCT
    mul     r5, r18
    std     Y+NEAR+47, r20
    mov     r20, r17
    movw    r16, PRODUCT
    mul     r12, r5
    std     Y+NEAR+48, r26
    std     Y+NEAR+49, r14
    mov     r26, r15
    movw    r14, PRODUCT
    mul     r19, r18
    add     r3, r14
    adc     r8, r15
    adc     r9, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, NIL
    mul     r19, r5
    add     r8, PRODUCT_LOW
    adc     r9, PRODUCT_HIGH
    adc     r16, NIL
    adc     r17, NIL
    add     r2, r24
    adc     r3, r25
    adc     r8, r22
    adc     r9, r23
    adc     r16, r6
    adc     r17, r7
    clr     r6
    rol     r6
    mul     r18, r4
    movw    r14, PRODUCT
    mul     r19, r4
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r14, r6
    adc     r15, NIL
    mul     r5, r4
    movw    r6, PRODUCT
    mul     r12, r4
    add     r9, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, r6
    adc     r14, r7
    adc     r15, NIL
    ldd     r22, Y+NEAR+35
    mul     r18, r22
    movw    r24, PRODUCT
    mul     r19, r22
    add     r17, PRODUCT_LOW
    adc     r14, PRODUCT_HIGH
    adc     r15, r24
    adc     r25, NIL
    mul     r5, r22
    movw    r6, PRODUCT
    mul     r12, r22
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r14, r6
    adc     r15, r7
    adc     r25, NIL
    ldd     r23, Y+NEAR+34
    mul     r18, r23
    movw    r6, PRODUCT
    mul     r19, r23
    add     r14, PRODUCT_LOW
    adc     r15, PRODUCT_HIGH
    adc     r6, r25
    adc     r7, NIL
    mul     r5, r23
    movw    r24, PRODUCT
    mul     r12, r23
    add     r17, PRODUCT_LOW
    adc     r14, PRODUCT_HIGH
    adc     r15, r24
    adc     r25, r6
    adc     r7, NIL
    ldd     r24, Y+NEAR+33
    mul     r18, r24
    mov     r6, r23
    movw    r22, PRODUCT
    mul     r19, r24
    add     r15, PRODUCT_LOW
    adc     r25, PRODUCT_HIGH
    adc     r22, r7
    adc     r23, NIL
    mul     r5, r24
    movw    r6, PRODUCT
    mul     r12, r24
    add     r14, PRODUCT_LOW
    adc     r15, PRODUCT_HIGH
    adc     r6, r25
    adc     r22, r7
    adc     r23, NIL
    lsl     r20
    rol     r2
    rol     r3
    rol     r8
    rol     r9
    rol     r16
    rol     r17
    rol     r14
    clr     r7
    rol     r7
    mul     r19, r19
    movw    r24, PRODUCT
    mul     r12, r12
    add     r20, PRODUCT_LOW
    adc     r2, PRODUCT_HIGH
    adc     r24, r3
    adc     r25, NIL
    mul     r18, r18
    mov     r18, r2
    movw    r2, PRODUCT
    mul     r5, r5
    add     r8, r25
    adc     r9, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, r2
    adc     r14, r3
    adc     r7, NIL
    mul     r10, r10
    movw    r2, PRODUCT
    mul     r21, r21
    add     PRODUCT_LOW, r26
    add     r20, PRODUCT_LOW
    adc     r18, PRODUCT_HIGH
    adc     r2, r24
    adc     r3, NIL
    mul     r13, r13
    movw    r24, PRODUCT
    mul     r11, r11
    add     r8, r3
    adc     r9, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, r24
    adc     r14, r25
    adc     r7, NIL

    ; The upper half of ad[8..15] * ad[8..15]
    ldd     r3, Y+NEAR+35
    mul     r4, r3
    movw    r24, PRODUCT
    ldd     r26, Y+NEAR+33
    mul     r4, r26
    std     Y+NEAR+50, r17
    std     Y+NEAR+51, r16
    movw    r16, PRODUCT
    std     Y+NEAR+52, r2
    ldd     r2, Y+NEAR+34
    mul     r2, r26
    std     Y+NEAR+53, r14
    std     Y+NEAR+54, r18
    mov     r18, r15
    movw    r14, PRODUCT
    mul     r4, r2
    std     Z+32, r8
    std     Z+33, r9
    movw    r8, PRODUCT
    mul     r3, r26
    add     r8, r25
    adc     r16, r9
    adc     r17, PRODUCT_LOW
    adc     r14, PRODUCT_HIGH
    adc     r15, NIL
    mul     r3, r2
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r14, NIL
    adc     r15, NIL
    add     r6, r24
    adc     r22, r8
    adc     r23, r16
    adc     r17, NIL
    adc     r14, NIL
    adc     r15, NIL
    lsl     r18
    rol     r6
    rol     r22
    rol     r23
    rol     r17
    rol     r14
    rol     r15
    clr     r16
    rol     r16
    mul     r3, r3
    movw    r8, PRODUCT
    mul     r4, r4
    add     PRODUCT_LOW, r7
    add     r18, PRODUCT_LOW
    adc     r6, PRODUCT_HIGH
    adc     r8, r22
    adc     r9, NIL
    mul     r26, r26
    movw    r24, PRODUCT
    mul     r2, r2
    add     r9, r23
    adc     r17, PRODUCT_LOW
    adc     r14, PRODUCT_HIGH
    adc     r24, r15
    adc     r16, r25

    ; The differences of ad[0..15] * ad[0..15]
    ldd     r7, Y+NEAR+37
    sub     r7, r12
    ldd     r25, Y+NEAR+36
    sbc     r25, r19
    ldd     r15, Y+NEAR+49
    sbc     r15, r5
    ldd     r19, Y+NEAR+38
    ldd     TEMP, Y+NEAR+32
    sbc     r19, TEMP
    sbc     r21, r4
    sbc     r10, r3
    sbc     r11, r2
    sbc     r13, r26
    sbc     r26, r26
    eor     r7, r26
    adc     r7, NIL
    eor     r25, r26
    adc     r25, NIL
    eor     r15, r26
    adc     r15, NIL
    eor     r19, r26
    adc     r19, NIL
    eor     r21, r26
    adc     r21, NIL
    eor     r10, r26
    adc     r10, NIL
    eor     r11, r26
    adc     r11, NIL
    eor     r26, r13
    adc     r26, NIL

    ; add[0..7] * add[0..7]
    mul     r7, r25
    movw    r2, PRODUCT
    mul     r7, r19
    movw    r4, PRODUCT
    mul     r15, r19
    movw    r12, PRODUCT
    mul     r7, r15
    movw    r22, PRODUCT
    mul     r25, r19
    add     r3, r22
    adc     r4, r23
    adc     r5, PRODUCT_LOW
    adc     r12, PRODUCT_HIGH
    adc     r13, NIL
    mul     r25, r15
    add     r4, PRODUCT_LOW
    adc     r5, PRODUCT_HIGH
    adc     r12, NIL
    adc     r13, NIL
    mul     r19, r21
    movw    r22, PRODUCT
    mul     r25, r21
    add     r12, PRODUCT_LOW
    adc     r13, PRODUCT_HIGH
    adc     r22, NIL
    adc     r23, NIL
    mul     r15, r21
    std     Y+NEAR+32, r16
    std     Y+NEAR+33, r17
    movw    r16, PRODUCT
    mul     r7, r21
    add     r5, PRODUCT_LOW
    adc     r12, PRODUCT_HIGH
    adc     r13, r16
    adc     r22, r17
    adc     r23, NIL
    mul     r19, r10
    movw    r16, PRODUCT
    mul     r25, r10
    add     r13, PRODUCT_LOW
    adc     r22, PRODUCT_HIGH
    adc     r23, r16
    adc     r17, NIL
    mul     r15, r10
    std     Y+NEAR+34, r9
    mov     r9, r17
    movw    r16, PRODUCT
    mul     r7, r10
    add     r12, PRODUCT_LOW
    adc     r13, PRODUCT_HIGH
    adc     r16, r22
    adc     r17, r23
    adc     r9, NIL
    mul     r19, r11
    movw    r22, PRODUCT
    mul     r25, r11
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r22, r9
    adc     r23, NIL
    mul     r15, r11
    std     Y+NEAR+35, r8
    movw    r8, PRODUCT
    mul     r7, r11
    add     r13, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, r8
    adc     r22, r9
    adc     r23, NIL
    mul     r19, r26
    movw    r8, PRODUCT
    mul     r25, r26
    add     r17, PRODUCT_LOW
    adc     r22, PRODUCT_HIGH
    adc     r23, r8
    adc     r9, NIL
    mul     r15, r26
    std     Y+NEAR+36, r24
    mov     r24, r9
    movw    r8, PRODUCT
    mul     r7, r26
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r22, r8
    adc     r23, r9
    adc     r24, NIL
    lsl     r2
    rol     r3
    rol     r4
    rol     r5
    rol     r12
    rol     r13
    rol     r16
    clr     r8
    rol     r8
    mul     r25, r25
    mov     r9, r24
    movw    r24, PRODUCT
    mul     r7, r7
    mov     r7, PRODUCT_LOW
    add     r2, PRODUCT_HIGH
    adc     r24, r3
    adc     r25, NIL
    mul     r19, r19
    mov     r19, r2
    movw    r2, PRODUCT
    mul     r15, r15
    add     r4, r25
    adc     r5, PRODUCT_LOW
    adc     r12, PRODUCT_HIGH
    adc     r2, r13
    adc     r3, r16
    adc     r8, NIL

    ; Join the parts of ad[0..15] * ad[0..15], at byte 8
    ldd     r25, Y+NEAR+48
    sub     r25, r7
    ldd     r16, Y+NEAR+47
    sbc     r16, r19
    ldd     r19, Y+NEAR+39
    sbc     r19, r24
    ldd     r24, Y+NEAR+40
    sbc     r24, r4
    ldd     r4, Y+NEAR+41
    sbc     r4, r5
    ldd     r13, Y+NEAR+42
    sbc     r13, r12
    ldd     r7, Y+NEAR+43
    sbc     r7, r2
    ldd     r2, Y+NEAR+44
    sbc     r2, r3
    sbc     r3, r3
    add     r25, r20
    ldd     r5, Y+NEAR+54
    adc     r16, r5
    ldd     r12, Y+NEAR+52
    adc     r19, r12
    ldd     r15, Z+32
    adc     r24, r15
    ldd     r15, Z+33
    adc     r4, r15
    ldd     r15, Y+NEAR+51
    adc     r13, r15
    ldd     r15, Y+NEAR+50
    adc     r7, r15
    ldd     r15, Y+NEAR+53
    adc     r2, r15
    sbc     r15, r15

    ; Join the parts of a[0..31] * a[0..31], at byte 24
    ldd     r12, Y+NEAR+45
    asr     r12
    ldd     r12, Z+8
    sbc     r12, r25
    ldd     r25, Z+9
    sbc     r25, r16
    ldd     r16, Z+10
    sbc     r16, r19
    ldd     r19, Z+11
    sbc     r19, r24
    ldd     r24, Z+12
    sbc     r24, r4
    ldd     r4, Z+13
    sbc     r4, r13
    ldd     r13, Z+14
    sbc     r13, r7
    ldd     r7, Z+15
    sbc     r7, r2
    sbc     r2, r2
    ldd     r5, Y+NEAR+46
    asr     r5
    ldd     r5, Y+NEAR+14
    adc     r12, r5
    std     Z+24, r12
    ldd     r12, Y+NEAR+3
    adc     r25, r12
    std     Z+25, r25
    ldd     r25, Y+NEAR+13
    adc     r16, r25
    std     Z+26, r16
    ldd     r16, Y+NEAR+11
    adc     r19, r16
    std     Z+27, r19
    ldd     r19, Y+NEAR+17
    adc     r24, r19
    std     Z+28, r24
    ldd     r24, Y+NEAR+12
    adc     r4, r24
    std     Z+29, r4
    ldd     r4, Y+NEAR+16
    adc     r13, r4
    std     Z+30, r13
    ldd     r13, Y+NEAR+15
    adc     r7, r13
    std     Z+31, r7
    sbc     r7, r7

    ; The upper half of add[0..7] * add[0..7]
    mul     r21, r10
    movw    r12, PRODUCT
    mul     r21, r26
    movw    r4, PRODUCT
    mul     r11, r26
    movw    r24, PRODUCT
    mul     r21, r11
    mov     r19, r17
    movw    r16, PRODUCT
    mul     r10, r26
    add     r13, r16
    adc     r4, r17
    adc     r5, PRODUCT_LOW
    adc     r24, PRODUCT_HIGH
    adc     r25, NIL
    mul     r10, r11
    add     r4, PRODUCT_LOW
    adc     r5, PRODUCT_HIGH
    adc     r24, NIL
    adc     r25, NIL
    add     r12, r22
    adc     r13, r23
    adc     r4, r9
    adc     r5, NIL
    adc     r24, NIL
    adc     r25, NIL
    lsl     r19
    rol     r12
    rol     r13
    rol     r4
    rol     r5
    rol     r24
    rol     r25
    clr     r9
    rol     r9
    mul     r10, r10
    movw    r16, PRODUCT
    mul     r21, r21
    add     PRODUCT_LOW, r8
    add     r19, PRODUCT_LOW
    adc     r12, PRODUCT_HIGH
    adc     r16, r13
    adc     r17, NIL
    mul     r26, r26
    movw    r22, PRODUCT
    mul     r11, r11
    add     r4, r17
    adc     r5, PRODUCT_LOW
    adc     r24, PRODUCT_HIGH
    adc     r25, r22
    adc     r9, r23

    ; Join the parts of ad[0..15] * ad[0..15], at byte 16
    asr     r3
    sbc     r20, r19
    ldd     r3, Y+NEAR+54
    sbc     r3, r12
    ldd     r8, Y+NEAR+52
    sbc     r8, r16
    ldd     r19, Z+32
    sbc     r19, r4
    ldd     r4, Z+33
    sbc     r4, r5
    ldd     r5, Y+NEAR+51
    sbc     r5, r24
    ldd     r21, Y+NEAR+50
    sbc     r21, r25
    ldd     r26, Y+NEAR+53
    sbc     r26, r9
    sbc     r9, r9
    asr     r15
    adc     r20, r18
    adc     r3, r6
    ldd     r15, Y+NEAR+35
    adc     r8, r15
    ldd     r10, Y+NEAR+34
    adc     r19, r10
    ldd     r11, Y+NEAR+33
    adc     r4, r11
    adc     r5, r14
    ldd     r12, Y+NEAR+36
    adc     r21, r12
    ldd     r13, Y+NEAR+32
    adc     r26, r13
    adc     r9, NIL

    ; Join the parts of a[0..31] * a[0..31], at byte 32
    asr     r2
    ldd     r2, Y+NEAR+0
    sbc     r2, r20
    ldd     r20, Y+NEAR+9
    sbc     r20, r3
    ldd     r3, Y+NEAR+7
    sbc     r3, r8
    ldd     r8, Y+NEAR+6
    sbc     r8, r19
    ldd     r19, Y+NEAR+1
    sbc     r19, r4
    ldd     r4, Y+NEAR+5
    sbc     r4, r5
    ldd     r5, Y+NEAR+4
    sbc     r5, r21
    ldd     r21, Y+NEAR+2
    sbc     r21, r26
    sbc     r26, r26
    asr     r7
    ldd     r7, Y+NEAR+26
    adc     r2, r7
    std     Z+32, r2
    ldd     r2, Y+NEAR+28
    adc     r20, r2
    std     Z+33, r20
    ldd     r20, Y+NEAR+24
    adc     r3, r20
    std     Z+34, r3
    ldd     r3, Y+NEAR+19
    adc     r8, r3
    std     Z+35, r8
    ldd     r8, Y+NEAR+30
    adc     r19, r8
    std     Z+36, r19
    ldd     r19, Y+NEAR+31
    adc     r4, r19
    std     Z+37, r4
    ldd     r4, Y+NEAR+10
    adc     r5, r4
    std     Z+38, r5
    ldd     r5, Y+NEAR+23
    adc     r21, r5
    std     Z+39, r21
    sbc     r21, r21
    mov     r16, r9
    lsl     r16
    sbc     r16, r16
    add     r18, r9
    adc     r6, r16
    adc     r15, r16
    adc     r10, r16
    adc     r11, r16
    adc     r14, r16
    adc     r12, r16
    adc     r13, r16

    ; Join the parts of a[0..31] * a[0..31], at byte 40
    asr     r26
    ldd     r9, Y+NEAR+14
    sbc     r9, r18
    ldd     r18, Y+NEAR+3
    sbc     r18, r6
    ldd     r6, Y+NEAR+13
    sbc     r6, r15
    ldd     r15, Y+NEAR+11
    sbc     r15, r10
    ldd     r10, Y+NEAR+17
    sbc     r10, r11
    ldd     r11, Y+NEAR+12
    sbc     r11, r14
    ldd     r14, Y+NEAR+16
    sbc     r14, r12
    ldd     r12, Y+NEAR+15
    sbc     r12, r13
    sbc     r13, r13
    asr     r21
    ldd     r21, Y+NEAR+29
    adc     r9, r21
    std     Z+40, r9
    ldd     r9, Y+NEAR+27
    adc     r18, r9
    std     Z+41, r18
    ldd     r18, Y+NEAR+25
    adc     r6, r18
    std     Z+42, r6
    ldd     r6, Y+NEAR+18
    adc     r15, r6
    std     Z+43, r15
    ldd     r15, Y+NEAR+8
    adc     r10, r15
    std     Z+44, r10
    ldd     r10, Y+NEAR+20
    adc     r11, r10
    std     Z+45, r11
    ldd     r11, Y+NEAR+22
    adc     r14, r11
    std     Z+46, r14
    ldd     r14, Y+NEAR+21
    adc     r12, r14
    std     Z+47, r12
    adc     r13, NIL
    mov     r12, r13
    lsl     r12
    sbc     r12, r12
    add     r7, r13
    std     Z+48, r7
    adc     r2, r12
    std     Z+49, r2
    adc     r20, r12
    std     Z+50, r20
    adc     r3, r12
    std     Z+51, r3
    adc     r8, r12
    std     Z+52, r8
    adc     r19, r12
    std     Z+53, r19
    adc     r4, r12
    std     Z+54, r4
    adc     r5, r12
    std     Z+55, r5
    adc     r21, r12
    std     Z+56, r21
    adc     r9, r12
    std     Z+57, r9
    adc     r18, r12
    std     Z+58, r18
    adc     r6, r12
    std     Z+59, r6
    adc     r15, r12
    std     Z+60, r15
    adc     r10, r12
    std     Z+61, r10
    adc     r11, r12
    std     Z+62, r11
    adc     r14, r12
    std     Z+63, r14

    close_pages
.endm

.endif
