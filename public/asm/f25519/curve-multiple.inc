; Written by scripts/generate/kernels256.ts. Run `npm run generate`.
;
; r = a + 121665 b mod p, below 2^255.
; int256/frame.inc says how to read it. A name that ends in d is a difference of two halves.

.include "int256/frame.inc"

.ifndef F25519_CURVE_MULTIPLE_INC
.set F25519_CURVE_MULTIPLE_INC, 1

.macro f25519_curve_multiple
    open_pages 2, 21, 0, keep_a=1, keep_b=1

    ; Add 65 times a chunk
    ldd     r26, Z+0
    ldd     r2, Z+1
    ldd     r3, Z+2
    ldd     r4, Z+3
    ldi     r16, 65
    mul     r4, r16
    movw    r6, PRODUCT
    mul     r2, r16
    point_z_at A_POINTER
    ldd     r5, Z+1
    add     r5, PRODUCT_LOW
    ldd     r17, Z+2
    adc     r17, PRODUCT_HIGH
    ldd     TEMP, Z+3
    adc     r6, TEMP
    adc     r7, NIL
    mul     r3, r16
    movw    r8, PRODUCT
    mul     r26, r16
    ldd     r10, Z+0
    add     r10, PRODUCT_LOW
    adc     r5, PRODUCT_HIGH
    adc     r17, r8
    adc     r6, r9
    adc     r7, NIL

    ; Add 65 times a chunk
    point_z_at B_POINTER
    ldd     r11, Z+4
    ldd     r8, Z+5
    ldd     r9, Z+6
    ldd     r12, Z+7
    mul     r12, r16
    movw    r14, PRODUCT
    mul     r8, r16
    point_z_at A_POINTER
    ldd     r13, Z+5
    add     r13, PRODUCT_LOW
    ldd     r18, Z+6
    adc     r18, PRODUCT_HIGH
    ldd     TEMP, Z+7
    adc     r14, TEMP
    adc     r15, NIL
    mul     r9, r16
    movw    r20, PRODUCT
    mul     r11, r16
    add     PRODUCT_LOW, r7
    adc     PRODUCT_HIGH, NIL
    ldd     r7, Z+4
    add     r7, PRODUCT_LOW
    adc     r13, PRODUCT_HIGH
    adc     r20, r18
    adc     r14, r21
    adc     r15, NIL

    ; Add 219 times a chunk
    ldi     r21, 219
    mul     r4, r21
    movw    r18, PRODUCT
    mul     r2, r21
    add     r17, PRODUCT_LOW
    adc     r6, PRODUCT_HIGH
    adc     r7, r18
    adc     r19, NIL
    mul     r3, r21
    movw    r22, PRODUCT
    mul     r26, r21
    add     r5, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r6, r22
    adc     r7, r23
    adc     r19, NIL

    ; Add 65 times a chunk
    point_z_at B_POINTER
    ldd     r18, Z+8
    ldd     r22, Z+9
    ldd     r23, Z+10
    ldd     r24, Z+11
    mul     r24, r16
    movw    r24, PRODUCT
    mul     r22, r16
    std     Y+NEAR+0, r5
    point_z_at A_POINTER
    ldd     r5, Z+9
    add     r5, PRODUCT_LOW
    std     Y+NEAR+1, r10
    ldd     r10, Z+10
    adc     r10, PRODUCT_HIGH
    ldd     TEMP, Z+11
    adc     r24, TEMP
    adc     r25, NIL
    mul     r23, r16
    mov     r4, r2
    movw    r2, PRODUCT
    mul     r18, r16
    add     PRODUCT_LOW, r15
    adc     PRODUCT_HIGH, NIL
    ldd     r15, Z+8
    add     r15, PRODUCT_LOW
    adc     r5, PRODUCT_HIGH
    adc     r10, r2
    adc     r24, r3
    adc     r25, NIL

    ; Add 219 times a chunk
    mul     r12, r21
    movw    r2, PRODUCT
    mul     r8, r21
    add     r20, PRODUCT_LOW
    adc     r14, PRODUCT_HIGH
    adc     r15, r2
    adc     r3, NIL
    mul     r9, r21
    mov     r12, r3
    movw    r2, PRODUCT
    mul     r11, r21
    add     PRODUCT_LOW, r19
    adc     PRODUCT_HIGH, NIL
    add     r13, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r14, r2
    adc     r15, r3
    adc     r12, NIL

    ; Add 65 times a chunk
    point_z_at B_POINTER
    ldd     r19, Z+12
    ldd     r2, Z+13
    ldd     r3, Z+14
    ldd     r9, Z+15
    mul     r9, r16
    movw    r8, PRODUCT
    mul     r2, r16
    point_z_at A_POINTER
    ldd     r2, Z+13
    add     r2, PRODUCT_LOW
    ldd     r11, Z+14
    adc     r11, PRODUCT_HIGH
    ldd     TEMP, Z+15
    adc     r8, TEMP
    adc     r9, NIL
    mul     r3, r16
    mov     r4, r2
    movw    r2, PRODUCT
    mul     r19, r16
    add     PRODUCT_LOW, r25
    adc     PRODUCT_HIGH, NIL
    ldd     r25, Z+12
    add     r25, PRODUCT_LOW
    adc     r4, PRODUCT_HIGH
    adc     r11, r2
    adc     r8, r3
    adc     r9, NIL

    ; Add 219 times a chunk
    point_z_at B_POINTER
    ldd     r2, Z+11
    mul     r2, r21
    movw    r2, PRODUCT
    mul     r22, r21
    add     r10, PRODUCT_LOW
    adc     r24, PRODUCT_HIGH
    adc     r25, r2
    adc     r3, NIL
    mul     r23, r21
    mov     r23, r3
    movw    r2, PRODUCT
    mul     r18, r21
    add     PRODUCT_LOW, r12
    adc     PRODUCT_HIGH, NIL
    add     r5, PRODUCT_LOW
    adc     r10, PRODUCT_HIGH
    adc     r24, r2
    adc     r25, r3
    adc     r23, NIL

    ; Add two chunks of b, two bytes up
    add     r17, r26
    ldd     TEMP, Z+1
    adc     r6, TEMP
    ldd     TEMP, Z+2
    adc     r7, TEMP
    ldd     TEMP, Z+3
    adc     r13, TEMP
    ldd     TEMP, Z+4
    adc     r20, TEMP
    ldd     TEMP, Z+5
    adc     r14, TEMP
    ldd     TEMP, Z+6
    adc     r15, TEMP
    ldd     TEMP, Z+7
    adc     r5, TEMP
    sbc     r12, r12

    ; Add 65 times a chunk
    ldd     r26, Z+16
    ldd     r2, Z+17
    ldd     r3, Z+18
    std     Y+NEAR+2, r5
    ldd     r5, Z+19
    mul     r5, r16
    std     Y+NEAR+3, r15
    std     Y+NEAR+4, r14
    movw    r14, PRODUCT
    mul     r2, r16
    std     Y+NEAR+5, r20
    point_z_at A_POINTER
    ldd     r20, Z+17
    add     r20, PRODUCT_LOW
    std     Y+NEAR+6, r13
    ldd     r13, Z+18
    adc     r13, PRODUCT_HIGH
    ldd     TEMP, Z+19
    adc     r14, TEMP
    adc     r15, NIL
    mul     r3, r16
    std     Y+NEAR+7, r7
    std     Y+NEAR+8, r6
    movw    r6, PRODUCT
    mul     r26, r16
    add     PRODUCT_LOW, r9
    adc     PRODUCT_HIGH, NIL
    ldd     r9, Z+16
    add     r9, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r13, r6
    adc     r14, r7
    adc     r15, NIL

    ; Add 219 times a chunk
    point_z_at B_POINTER
    ldd     r6, Z+13
    ldd     r7, Z+14
    std     Y+NEAR+9, r17
    ldd     r17, Z+15
    mul     r17, r21
    movw    r16, PRODUCT
    mul     r6, r21
    add     r11, PRODUCT_LOW
    adc     r8, PRODUCT_HIGH
    adc     r9, r16
    adc     r17, NIL
    mul     r7, r21
    mov     r16, r6
    movw    r6, PRODUCT
    mul     r19, r21
    add     PRODUCT_LOW, r23
    adc     PRODUCT_HIGH, NIL
    add     r4, PRODUCT_LOW
    adc     r11, PRODUCT_HIGH
    adc     r8, r6
    adc     r9, r7
    adc     r17, NIL

    ; Add 65 times a chunk
    ldd     r23, Z+20
    ldd     r6, Z+21
    ldd     r7, Z+22
    ldd     r16, Z+23
    ldi     r19, 65
    mul     r16, r19
    std     Y+NEAR+10, r17
    movw    r16, PRODUCT
    mul     r6, r19
    point_z_at A_POINTER
    ldd     r6, Z+21
    add     r6, PRODUCT_LOW
    ldd     r22, Z+22
    adc     r22, PRODUCT_HIGH
    ldd     TEMP, Z+23
    adc     r16, TEMP
    adc     r17, NIL
    mul     r7, r19
    mov     r18, r6
    movw    r6, PRODUCT
    mul     r23, r19
    add     PRODUCT_LOW, r15
    adc     PRODUCT_HIGH, NIL
    ldd     r15, Z+20
    add     r15, PRODUCT_LOW
    adc     r18, PRODUCT_HIGH
    adc     r22, r6
    adc     r16, r7
    adc     r17, NIL

    ; Add 219 times a chunk
    mul     r5, r21
    movw    r6, PRODUCT
    mul     r2, r21
    add     r13, PRODUCT_LOW
    adc     r14, PRODUCT_HIGH
    adc     r15, r6
    adc     r7, NIL
    mul     r3, r21
    mov     r6, r4
    movw    r4, PRODUCT
    mul     r26, r21
    ldd     r3, Y+NEAR+10
    add     PRODUCT_LOW, r3
    adc     PRODUCT_HIGH, NIL
    add     r20, PRODUCT_LOW
    adc     r13, PRODUCT_HIGH
    adc     r14, r4
    adc     r15, r5
    adc     r7, NIL

    ; Add two chunks of b, two bytes up
    asr     r12
    point_z_at B_POINTER
    ldd     TEMP, Z+8
    adc     r10, TEMP
    ldd     TEMP, Z+9
    adc     r24, TEMP
    ldd     TEMP, Z+10
    adc     r25, TEMP
    ldd     TEMP, Z+11
    adc     r6, TEMP
    ldd     TEMP, Z+12
    adc     r11, TEMP
    ldd     TEMP, Z+13
    adc     r8, TEMP
    ldd     TEMP, Z+14
    adc     r9, TEMP
    ldd     TEMP, Z+15
    adc     r20, TEMP
    sbc     r3, r3

    ; Add 65 times a chunk
    ldd     r12, Z+24
    ldd     r4, Z+25
    ldd     r5, Z+26
    ldd     r2, Z+27
    mul     r2, r19
    std     Y+NEAR+10, r20
    mov     r26, r21
    movw    r20, PRODUCT
    mul     r4, r19
    std     Y+NEAR+11, r9
    point_z_at A_POINTER
    ldd     r9, Z+25
    add     r9, PRODUCT_LOW
    std     Y+NEAR+12, r8
    ldd     r8, Z+26
    adc     r8, PRODUCT_HIGH
    ldd     TEMP, Z+27
    adc     r20, TEMP
    adc     r21, NIL
    mul     r5, r19
    std     Y+NEAR+13, r11
    std     Y+NEAR+14, r10
    movw    r10, PRODUCT
    mul     r12, r19
    add     PRODUCT_LOW, r17
    adc     PRODUCT_HIGH, NIL
    ldd     r17, Z+24
    add     r17, PRODUCT_LOW
    adc     r9, PRODUCT_HIGH
    adc     r8, r10
    adc     r20, r11
    adc     r21, NIL

    ; Add 219 times a chunk
    point_z_at B_POINTER
    ldd     r10, Z+21
    ldd     r11, Z+22
    std     Y+NEAR+15, r6
    ldd     r6, Z+23
    mul     r6, r26
    std     Y+NEAR+16, r25
    mov     r25, r7
    movw    r6, PRODUCT
    mul     r10, r26
    add     r22, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r17, r6
    adc     r7, NIL
    mul     r11, r26
    std     Y+NEAR+17, r24
    mov     r24, r7
    movw    r6, PRODUCT
    mul     r23, r26
    add     PRODUCT_LOW, r25
    adc     PRODUCT_HIGH, NIL
    add     r18, PRODUCT_LOW
    adc     r22, PRODUCT_HIGH
    adc     r16, r6
    adc     r17, r7
    adc     r24, NIL

    ; Add 65 times a chunk
    ldd     r25, Z+28
    ldd     r6, Z+29
    ldd     r7, Z+30
    ldd     r11, Z+31
    mul     r11, r19
    movw    r10, PRODUCT
    mul     r6, r19
    point_z_at A_POINTER
    ldd     r6, Z+29
    add     r6, PRODUCT_LOW
    ldd     r23, Z+30
    adc     r23, PRODUCT_HIGH
    ldd     TEMP, Z+31
    adc     r10, TEMP
    adc     r11, NIL
    mul     r7, r19
    std     Y+NEAR+18, r17
    mov     r17, r6
    movw    r6, PRODUCT
    mul     r25, r19
    add     PRODUCT_LOW, r21
    adc     PRODUCT_HIGH, NIL
    ldd     r19, Z+28
    add     r19, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r23, r6
    adc     r10, r7
    adc     r11, NIL

    ; Add 219 times a chunk
    mul     r2, r26
    movw    r6, PRODUCT
    mul     r4, r26
    add     r8, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r19, r6
    adc     r7, NIL
    mul     r5, r26
    mov     r21, r7
    movw    r6, PRODUCT
    mul     r12, r26
    add     PRODUCT_LOW, r24
    adc     PRODUCT_HIGH, NIL
    add     r9, PRODUCT_LOW
    adc     r8, PRODUCT_HIGH
    adc     r20, r6
    adc     r19, r7
    adc     r21, NIL

    ; Add two chunks of b, two bytes up
    asr     r3
    point_z_at B_POINTER
    ldd     TEMP, Z+16
    adc     r13, TEMP
    ldd     TEMP, Z+17
    adc     r14, TEMP
    ldd     TEMP, Z+18
    adc     r15, TEMP
    ldd     TEMP, Z+19
    adc     r18, TEMP
    ldd     TEMP, Z+20
    adc     r22, TEMP
    ldd     TEMP, Z+21
    adc     r16, TEMP
    ldd     r3, Y+NEAR+18
    ldd     TEMP, Z+22
    adc     r3, TEMP
    ldd     TEMP, Z+23
    adc     r9, TEMP
    sbc     r24, r24

    ; Add 219 times a chunk
    ldd     r6, Z+29
    ldd     r7, Z+30
    std     Y+NEAR+18, r9
    ldd     r9, Z+31
    mul     r9, r26
    std     Y+NEAR+19, r3
    movw    r2, PRODUCT
    mul     r6, r26
    add     r23, PRODUCT_LOW
    adc     r10, PRODUCT_HIGH
    adc     r11, r2
    adc     r3, NIL
    mul     r7, r26
    std     Y+NEAR+20, r16
    mov     r16, r3
    movw    r2, PRODUCT
    mul     r25, r26
    add     PRODUCT_LOW, r21
    adc     PRODUCT_HIGH, NIL
    add     r17, PRODUCT_LOW
    adc     r23, PRODUCT_HIGH
    adc     r10, r2
    adc     r11, r3
    adc     r16, NIL

    ; Add two chunks of b, two bytes up
    asr     r24
    adc     r8, r12
    adc     r4, r20
    adc     r19, r5
    ldd     TEMP, Z+27
    adc     r17, TEMP
    adc     r23, r25
    adc     r10, r6
    adc     r11, r7
    adc     r16, r9
    clr     r5
    rol     r5

    ; Take off all from bit 255 up, and add 19 times that
    mov     r9, r10
    lsl     r9
    rol     r11
    rol     r16
    rol     r5
    ldi     r26, 19
    mul     r11, r26
    movw    r2, PRODUCT
    mul     r16, r26
    movw    r6, PRODUCT
    add     r6, r3
    adc     r7, NIL
    mul     r5, r26
    movw    r20, PRODUCT
    add     r20, r7
    adc     r21, NIL
    ldi     r16, 128
    or      r10, r16
    ldd     TEMP, Y+NEAR+1
    add     r2, TEMP
    ldd     TEMP, Y+NEAR+0
    adc     r6, TEMP
    ldd     TEMP, Y+NEAR+9
    adc     r20, TEMP
    ldd     TEMP, Y+NEAR+8
    adc     r21, TEMP
    ldd     r3, Y+NEAR+7
    adc     r3, NIL
    point_z_at R_POINTER
    std     Z+4, r3
    ldd     r3, Y+NEAR+6
    adc     r3, NIL
    std     Z+5, r3
    ldd     r3, Y+NEAR+5
    adc     r3, NIL
    std     Z+6, r3
    ldd     r3, Y+NEAR+4
    adc     r3, NIL
    std     Z+7, r3
    ldd     r3, Y+NEAR+3
    adc     r3, NIL
    std     Z+8, r3
    ldd     r3, Y+NEAR+2
    adc     r3, NIL
    std     Z+9, r3
    ldd     r3, Y+NEAR+14
    adc     r3, NIL
    std     Z+10, r3
    ldd     r3, Y+NEAR+17
    adc     r3, NIL
    std     Z+11, r3
    ldd     r3, Y+NEAR+16
    adc     r3, NIL
    std     Z+12, r3
    ldd     r3, Y+NEAR+15
    adc     r3, NIL
    std     Z+13, r3
    ldd     r3, Y+NEAR+13
    adc     r3, NIL
    std     Z+14, r3
    ldd     r3, Y+NEAR+12
    adc     r3, NIL
    std     Z+15, r3
    ldd     r3, Y+NEAR+11
    adc     r3, NIL
    std     Z+16, r3
    ldd     r3, Y+NEAR+10
    adc     r3, NIL
    std     Z+17, r3
    adc     r13, NIL
    std     Z+18, r13
    adc     r14, NIL
    std     Z+19, r14
    adc     r15, NIL
    std     Z+20, r15
    adc     r18, NIL
    std     Z+21, r18
    adc     r22, NIL
    std     Z+22, r22
    ldd     r3, Y+NEAR+20
    adc     r3, NIL
    std     Z+23, r3
    ldd     r3, Y+NEAR+19
    adc     r3, NIL
    std     Z+24, r3
    ldd     r3, Y+NEAR+18
    adc     r3, NIL
    std     Z+25, r3
    adc     r8, NIL
    std     Z+26, r8
    adc     r4, NIL
    std     Z+27, r4
    adc     r19, NIL
    std     Z+28, r19
    adc     r17, NIL
    std     Z+29, r17
    adc     r23, NIL
    std     Z+30, r23
    adc     r10, NIL

    ; If that has reached 2^255, what is left is small, and takes 19 in its lowest bytes
    sbc     r3, r3
    and     r3, r26
    add     r2, r3
    std     Z+0, r2
    adc     r6, NIL
    std     Z+1, r6
    adc     r20, NIL
    std     Z+2, r20
    adc     r21, NIL
    std     Z+3, r21
    ldi     r26, 127
    and     r10, r26
    std     Z+31, r10

    close_pages
.endm

.endif
