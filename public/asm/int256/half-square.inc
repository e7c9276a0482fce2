; Written by scripts/generate/kernels256.ts. Run `npm run generate`.
;
; r = a^2, for 16 bytes.
; int256/frame.inc says how to read it. A name that ends in d is a difference of two halves.

.include "int256/frame.inc"

.ifndef INT256_HALF_SQUARE_INC
.set INT256_HALF_SQUARE_INC, 1

.macro int256_half_square
    open_pages 1, 12, 0, keep_a=1, keep_b=0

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
    movw    r6, PRODUCT
    mul     r26, r21
    add     r5, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, r6
    adc     r24, r7
    adc     r25, NIL
    ldd     r14, Z+5
    mul     r9, r14
    movw    r6, PRODUCT
    mul     r8, r14
    add     r17, PRODUCT_LOW
    adc     r24, PRODUCT_HIGH
    adc     r6, r25
    adc     r7, NIL
    mul     r15, r14
    movw    r12, PRODUCT
    mul     r26, r14
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r12, r24
    adc     r13, r6
    adc     r7, NIL
    ldd     r4, Z+6
    mul     r9, r4
    movw    r22, PRODUCT
    mul     r8, r4
    add     r12, PRODUCT_LOW
    adc     r13, PRODUCT_HIGH
    adc     r22, r7
    adc     r23, NIL
    mul     r15, r4
    movw    r24, PRODUCT
    mul     r26, r4
    add     r17, PRODUCT_LOW
    adc     r12, PRODUCT_HIGH
    adc     r24, r13
    adc     r25, r22
    adc     r23, NIL
    ldd     r22, Z+7
    mul     r9, r22
    movw    r2, PRODUCT
    mul     r8, r22
    add     r24, PRODUCT_LOW
    adc     r25, PRODUCT_HIGH
    adc     r23, r2
    adc     r3, NIL
    mul     r15, r22
    movw    r6, PRODUCT
    mul     r26, r22
    add     r12, PRODUCT_LOW
    adc     r24, PRODUCT_HIGH
    adc     r25, r6
    adc     r23, r7
    adc     r3, NIL
    lsl     r20
    rol     r18
    rol     r19
    rol     r5
    rol     r16
    rol     r17
    rol     r12
    clr     r2
    rol     r2
    mul     r8, r8
    movw    r6, PRODUCT
    mul     r26, r26
    mov     r13, PRODUCT_LOW
    point_z_at R_POINTER
    std     Z+0, r13
    add     r20, PRODUCT_HIGH
    std     Z+1, r20
    adc     r6, r18
    std     Z+2, r6
    adc     r7, NIL
    mul     r9, r9
    movw    r10, PRODUCT
    mul     r15, r15
    add     r7, r19
    std     Z+3, r7
    adc     r5, PRODUCT_LOW
    std     Z+4, r5
    adc     r16, PRODUCT_HIGH
    std     Z+5, r16
    adc     r17, r10
    std     Z+6, r17
    adc     r12, r11
    std     Z+7, r12
    adc     r2, NIL

    ; The upper half of a[0..7] * a[0..7]
    mul     r21, r14
    movw    r18, PRODUCT
    mul     r21, r22
    movw    r10, PRODUCT
    mul     r4, r22
    movw    r6, PRODUCT
    mul     r21, r4
    movw    r12, PRODUCT
    mul     r14, r22
    add     r19, r12
    adc     r10, r13
    adc     r11, PRODUCT_LOW
    adc     r6, PRODUCT_HIGH
    adc     r7, NIL
    mul     r14, r4
    add     r10, PRODUCT_LOW
    adc     r11, PRODUCT_HIGH
    adc     r6, NIL
    adc     r7, NIL
    add     r18, r25
    adc     r19, r23
    adc     r10, r3
    adc     r11, NIL
    adc     r6, NIL
    adc     r7, NIL

    ; a[8..15] * a[8..15]
    point_z_at A_POINTER
    ldd     r3, Z+8
    ldd     r23, Z+9
    mul     r3, r23
    movw    r12, PRODUCT
    ldd     r25, Z+11
    mul     r3, r25
    movw    r16, PRODUCT
    ldd     r5, Z+10
    mul     r5, r25
    movw    r20, PRODUCT
    mul     r3, r5
    movw    r8, PRODUCT
    mul     r23, r25
    add     r13, r8
    adc     r16, r9
    adc     r17, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r21, NIL
    mul     r23, r5
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r20, NIL
    adc     r21, NIL
    add     r12, r18
    adc     r13, r19
    adc     r16, r10
    adc     r17, r11
    adc     r20, r6
    adc     r21, r7
    clr     r6
    rol     r6
    ldd     r7, Z+12
    mul     r25, r7
    movw    r8, PRODUCT
    mul     r23, r7
    add     r20, PRODUCT_LOW
    adc     r21, PRODUCT_HIGH
    adc     r6, r8
    adc     r9, NIL
    mul     r5, r7
    movw    r10, PRODUCT
    mul     r3, r7
    add     r17, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r21, r10
    adc     r6, r11
    adc     r9, NIL
    ldd     r8, Z+13
    mul     r25, r8
    movw    r10, PRODUCT
    mul     r23, r8
    add     r21, PRODUCT_LOW
    adc     r6, PRODUCT_HIGH
    adc     r9, r10
    adc     r11, NIL
    mul     r5, r8
    movw    r18, PRODUCT
    mul     r3, r8
    add     r20, PRODUCT_LOW
    adc     r21, PRODUCT_HIGH
    adc     r6, r18
    adc     r9, r19
    adc     r11, NIL
    ldd     r10, Z+14
    mul     r25, r10
    movw    r18, PRODUCT
    mul     r23, r10
    add     r6, PRODUCT_LOW
    adc     r9, PRODUCT_HIGH
    adc     r11, r18
    adc     r19, NIL
    mul     r5, r10
    mov     r26, r19
    movw    r18, PRODUCT
    mul     r3, r10
    add     r21, PRODUCT_LOW
    adc     r6, PRODUCT_HIGH
    adc     r9, r18
    adc     r19, r11
    adc     r26, NIL
    ldd     r18, Z+15
    mul     r25, r18
    movw    r10, PRODUCT
    mul     r23, r18
    add     r9, PRODUCT_LOW
    adc     r19, PRODUCT_HIGH
    adc     r10, r26
    adc     r11, NIL
    mul     r5, r18
    mov     r26, r14
    movw    r14, PRODUCT
    mul     r3, r18
    add     r6, PRODUCT_LOW
    adc     r9, PRODUCT_HIGH
    adc     r19, r14
    adc     r10, r15
    adc     r11, NIL
    lsl     r24
    rol     r12
    rol     r13
    rol     r16
    rol     r17
    rol     r20
    rol     r21
    rol     r6
    clr     r14
    rol     r14
    mul     r23, r23
    mov     r23, r14
    movw    r14, PRODUCT
    mul     r3, r3
    add     r24, PRODUCT_LOW
    adc     r12, PRODUCT_HIGH
    adc     r14, r13
    adc     r15, NIL
    mul     r25, r25
    mov     r25, r12
    movw    r12, PRODUCT
    mul     r5, r5
    add     r16, r15
    adc     r17, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r21, r12
    adc     r6, r13
    adc     r23, NIL
    mul     r26, r26
    movw    r12, PRODUCT
    ldd     r15, Z+4
    mul     r15, r15
    add     PRODUCT_LOW, r2
    add     r24, PRODUCT_LOW
    adc     r25, PRODUCT_HIGH
    adc     r12, r14
    adc     r13, NIL
    mul     r22, r22
    mov     r14, r3
    movw    r2, PRODUCT
    mul     r4, r4
    add     r16, r13
    adc     r17, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r21, r2
    adc     r6, r3
    adc     r23, NIL

    ; The upper half of a[8..15] * a[8..15]
    mul     r7, r8
    movw    r2, PRODUCT
    mul     r7, r18
    std     Y+NEAR+0, r12
    movw    r12, PRODUCT
    std     Y+NEAR+1, r6
    ldd     r6, Z+14
    mul     r6, r18
    std     Y+NEAR+2, r21
    std     Y+NEAR+3, r20
    movw    r20, PRODUCT
    mul     r7, r6
    std     Y+NEAR+4, r17
    std     Y+NEAR+5, r16
    movw    r16, PRODUCT
    mul     r8, r18
    add     r3, r16
    adc     r12, r17
    adc     r13, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r21, NIL
    mul     r8, r6
    add     r12, PRODUCT_LOW
    adc     r13, PRODUCT_HIGH
    adc     r20, NIL
    adc     r21, NIL
    add     r2, r19
    adc     r3, r10
    adc     r12, r11
    adc     r13, NIL
    adc     r20, NIL
    adc     r21, NIL
    lsl     r9
    rol     r2
    rol     r3
    rol     r12
    rol     r13
    rol     r20
    rol     r21
    clr     r19
    rol     r19
    mul     r8, r8
    movw    r10, PRODUCT
    mul     r7, r7
    add     PRODUCT_LOW, r23
    add     r9, PRODUCT_LOW
    adc     r2, PRODUCT_HIGH
    adc     r10, r3
    adc     r11, NIL
    mul     r18, r18
    movw    r16, PRODUCT
    mul     r6, r6
    add     r12, r11
    adc     r13, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r21, r16
    adc     r19, r17

    ; The differences of a[0..15] * a[0..15]
    ldd     r3, Z+0
    sub     r3, r14
    ldd     r11, Z+1
    ldd     TEMP, Z+9
    sbc     r11, TEMP
    ldd     r14, Z+2
    sbc     r14, r5
    ldd     r5, Z+3
    ldd     TEMP, Z+11
    sbc     r5, TEMP
    sbc     r15, r7
    sbc     r26, r8
    sbc     r4, r6
    sbc     r22, r18
    sbc     r8, r8
    eor     r3, r8
    adc     r3, NIL
    eor     r11, r8
    adc     r11, NIL
    eor     r14, r8
    adc     r14, NIL
    eor     r5, r8
    adc     r5, NIL
    eor     r15, r8
    adc     r15, NIL
    eor     r26, r8
    adc     r26, NIL
    eor     r4, r8
    adc     r4, NIL
    eor     r8, r22
    adc     r8, NIL

    ; ad[0..7] * ad[0..7]
    mul     r3, r11
    movw    r6, PRODUCT
    mul     r3, r5
    movw    r16, PRODUCT
    mul     r14, r5
    movw    r22, PRODUCT
    mul     r3, r14
    std     Y+NEAR+6, r19
    movw    r18, PRODUCT
    mul     r11, r5
    add     r7, r18
    adc     r16, r19
    adc     r17, PRODUCT_LOW
    adc     r22, PRODUCT_HIGH
    adc     r23, NIL
    mul     r11, r14
    add     r16, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r22, NIL
    adc     r23, NIL
    mul     r5, r15
    movw    r18, PRODUCT
    mul     r11, r15
    add     r22, PRODUCT_LOW
    adc     r23, PRODUCT_HIGH
    adc     r18, NIL
    adc     r19, NIL
    mul     r14, r15
    std     Y+NEAR+7, r21
    std     Y+NEAR+8, r20
    movw    r20, PRODUCT
    mul     r3, r15
    add     r17, PRODUCT_LOW
    adc     r22, PRODUCT_HIGH
    adc     r23, r20
    adc     r18, r21
    adc     r19, NIL
    mul     r5, r26
    movw    r20, PRODUCT
    mul     r11, r26
    add     r23, PRODUCT_LOW
    adc     r18, PRODUCT_HIGH
    adc     r19, r20
    adc     r21, NIL
    mul     r14, r26
    std     Y+NEAR+9, r12
    mov     r20, r13
    movw    r12, PRODUCT
    mul     r3, r26
    add     r22, PRODUCT_LOW
    adc     r23, PRODUCT_HIGH
    adc     r12, r18
    adc     r13, r19
    adc     r21, NIL
    mul     r5, r4
    movw    r18, PRODUCT
    mul     r11, r4
    add     r12, PRODUCT_LOW
    adc     r13, PRODUCT_HIGH
    adc     r18, r21
    adc     r19, NIL
    mul     r14, r4
    std     Y+NEAR+10, r20
    movw    r20, PRODUCT
    mul     r3, r4
    add     r23, PRODUCT_LOW
    adc     r12, PRODUCT_HIGH
    adc     r13, r20
    adc     r18, r21
    adc     r19, NIL
    mul     r5, r8
    movw    r20, PRODUCT
    mul     r11, r8
    add     r13, PRODUCT_LOW
    adc     r18, PRODUCT_HIGH
    adc     r20, r19
    adc     r21, NIL
    mul     r14, r8
    std     Y+NEAR+11, r10
    mov     r19, r11
    movw    r10, PRODUCT
    mul     r3, r8
    add     r12, PRODUCT_LOW
    adc     r13, PRODUCT_HIGH
    adc     r10, r18
    adc     r11, r20
    adc     r21, NIL
    lsl     r6
    rol     r7
    rol     r16
    rol     r17
    rol     r22
    rol     r23
    rol     r12
    clr     r20
    rol     r20
    mul     r19, r19
    movw    r18, PRODUCT
    mul     r3, r3
    mov     r3, PRODUCT_LOW
    add     r6, PRODUCT_HIGH
    adc     r18, r7
    adc     r19, NIL
    mul     r5, r5
    mov     r5, r6
    movw    r6, PRODUCT
    mul     r14, r14
    add     r16, r19
    adc     r17, PRODUCT_LOW
    adc     r22, PRODUCT_HIGH
    adc     r6, r23
    adc     r12, r7
    adc     r20, NIL

    ; Join the parts of a[0..15] * a[0..15], at byte 8
    point_z_at R_POINTER
    ldd     r23, Z+0
    sub     r23, r3
    ldd     r19, Z+1
    sbc     r19, r5
    ldd     r14, Z+2
    sbc     r14, r18
    ldd     r3, Z+3
    sbc     r3, r16
    ldd     r16, Z+4
    sbc     r16, r17
    ldd     r17, Z+5
    sbc     r17, r22
    ldd     r18, Z+6
    sbc     r18, r6
    ldd     r5, Z+7
    sbc     r5, r12
    sbc     r12, r12
    add     r23, r24
    std     Z+8, r23
    adc     r19, r25
    std     Z+9, r19
    ldd     r19, Y+NEAR+0
    adc     r14, r19
    std     Z+10, r14
    ldd     r14, Y+NEAR+5
    adc     r3, r14
    std     Z+11, r3
    ldd     r3, Y+NEAR+4
    adc     r16, r3
    std     Z+12, r16
    ldd     r16, Y+NEAR+3
    adc     r17, r16
    std     Z+13, r17
    ldd     r17, Y+NEAR+2
    adc     r18, r17
    std     Z+14, r18
    ldd     r18, Y+NEAR+1
    adc     r5, r18
    std     Z+15, r5
    sbc     r5, r5

    ; The upper half of ad[0..7] * ad[0..7]
    mul     r15, r26
    movw    r6, PRODUCT
    mul     r15, r8
    movw    r22, PRODUCT
    mul     r4, r8
    movw    r18, PRODUCT
    mul     r15, r4
    movw    r16, PRODUCT
    mul     r26, r8
    add     r7, r16
    adc     r22, r17
    adc     r23, PRODUCT_LOW
    adc     r18, PRODUCT_HIGH
    adc     r19, NIL
    mul     r26, r4
    add     r22, PRODUCT_LOW
    adc     r23, PRODUCT_HIGH
    adc     r18, NIL
    adc     r19, NIL
    add     r6, r10
    adc     r7, r11
    adc     r22, r21
    adc     r23, NIL
    adc     r18, NIL
    adc     r19, NIL
    lsl     r13
    rol     r6
    rol     r7
    rol     r22
    rol     r23
    rol     r18
    rol     r19
    clr     r21
    rol     r21
    mul     r26, r26
    movw    r10, PRODUCT
    mul     r15, r15
    add     PRODUCT_LOW, r20
    add     r13, PRODUCT_LOW
    adc     r6, PRODUCT_HIGH
    adc     r10, r7
    adc     r11, NIL
    mul     r8, r8
    movw    r16, PRODUCT
    mul     r4, r4
    add     r22, r11
    adc     r23, PRODUCT_LOW
    adc     r18, PRODUCT_HIGH
    adc     r19, r16
    adc     r21, r17

    ; Join the parts of a[0..15] * a[0..15], at byte 16
    asr     r12
    sbc     r24, r13
    sbc     r25, r6
    ldd     r4, Y+NEAR+0
    sbc     r4, r10
    sbc     r14, r22
    sbc     r3, r23
    ldd     r8, Y+NEAR+3
    sbc     r8, r18
    ldd     r15, Y+NEAR+2
    sbc     r15, r19
    ldd     r20, Y+NEAR+1
    sbc     r20, r21
    sbc     r21, r21
    asr     r5
    adc     r24, r9
    std     Z+16, r24
    adc     r25, r2
    std     Z+17, r25
    ldd     r5, Y+NEAR+11
    adc     r4, r5
    std     Z+18, r4
    ldd     r4, Y+NEAR+9
    adc     r14, r4
    std     Z+19, r14
    ldd     r14, Y+NEAR+10
    adc     r3, r14
    std     Z+20, r3
    ldd     r3, Y+NEAR+8
    adc     r8, r3
    std     Z+21, r8
    ldd     r8, Y+NEAR+7
    adc     r15, r8
    std     Z+22, r15
    ldd     r15, Y+NEAR+6
    adc     r20, r15
    std     Z+23, r20
    adc     r21, NIL
    mov     r20, r21
    lsl     r20
    sbc     r20, r20
    add     r9, r21
    std     Z+24, r9
    adc     r2, r20
    std     Z+25, r2
    adc     r5, r20
    std     Z+26, r5
    adc     r4, r20
    std     Z+27, r4
    adc     r14, r20
    std     Z+28, r14
    adc     r3, r20
    std     Z+29, r3
    adc     r8, r20
    std     Z+30, r8
    adc     r15, r20
    std     Z+31, r15

    close_pages
.endm

.endif
