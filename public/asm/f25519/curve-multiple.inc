; Written by scripts/generate/kernels256.ts. Run `npm run generate`.
;
; r = a + 121665 b mod p, below 2^255.
; int256/frame.inc says how to read it. A name that ends in d is a difference of two halves.

.include "int256/frame.inc"

.ifndef F25519_CURVE_MULTIPLE_INC
.set F25519_CURVE_MULTIPLE_INC, 1

.macro f25519_curve_multiple
    open_pages 2, 18, 0, keep_a=1, keep_b=1

    ; Add 65 times a chunk
    ldd     r26, Z+0
    ldd     r22, Z+1
    ldd     r2, Z+2
    ldd     r23, Z+3
    ldi     r20, 65
    mul     r23, r20
    movw    r10, PRODUCT
    mul     r22, r20
    point_z_at A_POINTER
    ldd     r3, Z+1
    add     r3, PRODUCT_LOW
    ldd     r21, Z+2
    adc     r21, PRODUCT_HIGH
    ldd     TEMP, Z+3
    adc     r10, TEMP
    adc     r11, NIL
    mul     r2, r20
    movw    r18, PRODUCT
    mul     r26, r20
    ldd     r7, Z+0
    add     r7, PRODUCT_LOW
    adc     r3, PRODUCT_HIGH
    adc     r21, r18
    adc     r10, r19
    adc     r11, NIL

    ; Add 65 times a chunk
    point_z_at B_POINTER
    ldd     r4, Z+4
    ldd     r6, Z+5
    ldd     r5, Z+6
    ldd     r24, Z+7
    mul     r24, r20
    movw    r18, PRODUCT
    mul     r6, r20
    point_z_at A_POINTER
    ldd     r25, Z+5
    add     r25, PRODUCT_LOW
    ldd     r13, Z+6
    adc     r13, PRODUCT_HIGH
    ldd     TEMP, Z+7
    adc     r18, TEMP
    adc     r19, NIL
    mul     r5, r20
    movw    r8, PRODUCT
    mul     r4, r20
    add     PRODUCT_LOW, r11
    adc     PRODUCT_HIGH, NIL
    ldd     r11, Z+4
    add     r11, PRODUCT_LOW
    adc     r25, PRODUCT_HIGH
    adc     r8, r13
    adc     r18, r9
    adc     r19, NIL

    ; Add 219 times a chunk
    ldi     r16, 219
    mul     r23, r16
    movw    r12, PRODUCT
    mul     r22, r16
    add     r21, PRODUCT_LOW
    adc     r10, PRODUCT_HIGH
    adc     r11, r12
    adc     r13, NIL
    mul     r2, r16
    movw    r14, PRODUCT
    mul     r26, r16
    add     r3, PRODUCT_LOW
    adc     r21, PRODUCT_HIGH
    adc     r10, r14
    adc     r11, r15
    adc     r13, NIL

    ; Add 65 times a chunk
    point_z_at B_POINTER
    ldd     r9, Z+8
    ldd     r12, Z+9
    ldd     r17, Z+10
    ldd     r14, Z+11
    mul     r14, r20
    movw    r14, PRODUCT
    mul     r12, r20
    std     Y+NEAR+0, r3
    point_z_at A_POINTER
    ldd     r3, Z+9
    add     r3, PRODUCT_LOW
    std     Y+NEAR+1, r7
    ldd     r7, Z+10
    adc     r7, PRODUCT_HIGH
    ldd     TEMP, Z+11
    adc     r14, TEMP
    adc     r15, NIL
    mul     r17, r20
    movw    r22, PRODUCT
    mul     r9, r20
    add     PRODUCT_LOW, r19
    adc     PRODUCT_HIGH, NIL
    ldd     r19, Z+8
    add     r19, PRODUCT_LOW
    adc     r3, PRODUCT_HIGH
    adc     r7, r22
    adc     r14, r23
    adc     r15, NIL

    ; Add 219 times a chunk
    mul     r24, r16
    movw    r22, PRODUCT
    mul     r6, r16
    add     r8, PRODUCT_LOW
    adc     r18, PRODUCT_HIGH
    adc     r22, r19
    adc     r23, NIL
    mul     r5, r16
    mov     r24, r18
    movw    r18, PRODUCT
    mul     r4, r16
    add     PRODUCT_LOW, r13
    adc     PRODUCT_HIGH, NIL
    add     r25, PRODUCT_LOW
    adc     r8, PRODUCT_HIGH
    adc     r24, r18
    adc     r22, r19
    adc     r23, NIL

    ; Add 65 times a chunk
    point_z_at B_POINTER
    ldd     r13, Z+12
    ldd     r19, Z+13
    ldd     r18, Z+14
    ldd     r5, Z+15
    mul     r5, r20
    movw    r4, PRODUCT
    mul     r19, r20
    point_z_at A_POINTER
    ldd     r6, Z+13
    add     r6, PRODUCT_LOW
    ldd     r2, Z+14
    adc     r2, PRODUCT_HIGH
    ldd     TEMP, Z+15
    adc     r4, TEMP
    adc     r5, NIL
    mul     r18, r20
    movw    r18, PRODUCT
    mul     r13, r20
    add     PRODUCT_LOW, r15
    adc     PRODUCT_HIGH, NIL
    ldd     r15, Z+12
    add     r15, PRODUCT_LOW
    adc     r6, PRODUCT_HIGH
    adc     r2, r18
    adc     r4, r19
    adc     r5, NIL

    ; Add 219 times a chunk
    point_z_at B_POINTER
    ldd     r19, Z+11
    mul     r19, r16
    movw    r18, PRODUCT
    mul     r12, r16
    add     r7, PRODUCT_LOW
    adc     r14, PRODUCT_HIGH
    adc     r18, r15
    adc     r19, NIL
    mul     r17, r16
    mov     r17, r14
    movw    r14, PRODUCT
    mul     r9, r16
    add     PRODUCT_LOW, r23
    adc     PRODUCT_HIGH, NIL
    add     r3, PRODUCT_LOW
    adc     r7, PRODUCT_HIGH
    adc     r17, r14
    adc     r18, r15
    adc     r19, NIL

    ; Add two chunks of b, two bytes up
    add     r21, r26
    ldd     TEMP, Z+1
    adc     r10, TEMP
    ldd     TEMP, Z+2
    adc     r11, TEMP
    ldd     TEMP, Z+3
    adc     r25, TEMP
    ldd     TEMP, Z+4
    adc     r8, TEMP
    ldd     TEMP, Z+5
    adc     r24, TEMP
    ldd     TEMP, Z+6
    adc     r22, TEMP
    ldd     TEMP, Z+7
    adc     r3, TEMP
    sbc     r23, r23

    ; Add 65 times a chunk
    ldd     r26, Z+16
    ldd     r14, Z+17
    ldd     r15, Z+18
    ldd     r12, Z+19
    mul     r12, r20
    std     Y+NEAR+2, r8
    movw    r8, PRODUCT
    mul     r14, r20
    std     Y+NEAR+3, r22
    point_z_at A_POINTER
    ldd     r22, Z+17
    add     r22, PRODUCT_LOW
    std     Y+NEAR+4, r3
    ldd     r3, Z+18
    adc     r3, PRODUCT_HIGH
    ldd     TEMP, Z+19
    adc     r8, TEMP
    adc     r9, NIL
    mul     r15, r20
    std     Y+NEAR+5, r25
    std     Y+NEAR+6, r24
    movw    r24, PRODUCT
    mul     r26, r20
    add     PRODUCT_LOW, r5
    adc     PRODUCT_HIGH, NIL
    ldd     r5, Z+16
    add     r5, PRODUCT_LOW
    adc     r22, PRODUCT_HIGH
    adc     r3, r24
    adc     r8, r25
    adc     r9, NIL

    ; Add 219 times a chunk
    point_z_at B_POINTER
    ldd     r24, Z+13
    ldd     r25, Z+14
    std     Y+NEAR+7, r21
    ldd     r21, Z+15
    mul     r21, r16
    std     Y+NEAR+8, r10
    std     Y+NEAR+9, r11
    movw    r10, PRODUCT
    mul     r24, r16
    add     r2, PRODUCT_LOW
    adc     r4, PRODUCT_HIGH
    adc     r5, r10
    adc     r11, NIL
    mul     r25, r16
    mov     r21, r11
    movw    r10, PRODUCT
    mul     r13, r16
    add     PRODUCT_LOW, r19
    adc     PRODUCT_HIGH, NIL
    add     r6, PRODUCT_LOW
    adc     r2, PRODUCT_HIGH
    adc     r4, r10
    adc     r5, r11
    adc     r21, NIL

    ; Add 65 times a chunk
    ldd     r19, Z+20
    ldd     r10, Z+21
    ldd     r11, Z+22
    ldd     r25, Z+23
    mul     r25, r20
    movw    r24, PRODUCT
    mul     r10, r20
    point_z_at A_POINTER
    ldd     r10, Z+21
    add     r10, PRODUCT_LOW
    ldd     r13, Z+22
    adc     r13, PRODUCT_HIGH
    ldd     TEMP, Z+23
    adc     r24, TEMP
    adc     r25, NIL
    mul     r11, r20
    mov     r16, r10
    movw    r10, PRODUCT
    mul     r19, r20
    add     PRODUCT_LOW, r9
    adc     PRODUCT_HIGH, NIL
    ldd     r9, Z+20
    add     r9, PRODUCT_LOW
    adc     r16, PRODUCT_HIGH
    adc     r13, r10
    adc     r24, r11
    adc     r25, NIL

    ; Add 219 times a chunk
    ldi     r19, 219
    mul     r12, r19
    movw    r10, PRODUCT
    mul     r14, r19
    add     r3, PRODUCT_LOW
    adc     r8, PRODUCT_HIGH
    adc     r10, r9
    adc     r11, NIL
    mul     r15, r19
    mov     r12, r8
    movw    r8, PRODUCT
    mul     r26, r19
    add     PRODUCT_LOW, r21
    adc     PRODUCT_HIGH, NIL
    add     r22, PRODUCT_LOW
    adc     r3, PRODUCT_HIGH
    adc     r8, r12
    adc     r9, r10
    adc     r11, NIL

    ; Add two chunks of b, two bytes up
    asr     r23
    point_z_at B_POINTER
    ldd     TEMP, Z+8
    adc     r7, TEMP
    ldd     TEMP, Z+9
    adc     r17, TEMP
    ldd     TEMP, Z+10
    adc     r18, TEMP
    ldd     TEMP, Z+11
    adc     r6, TEMP
    ldd     TEMP, Z+12
    adc     r2, TEMP
    ldd     TEMP, Z+13
    adc     r4, TEMP
    ldd     TEMP, Z+14
    adc     r5, TEMP
    ldd     TEMP, Z+15
    adc     r22, TEMP
    sbc     r10, r10

    ; Add 65 times a chunk
    ldd     r21, Z+24
    ldd     r12, Z+25
    ldd     r23, Z+26
    std     Y+NEAR+10, r22
    ldd     r22, Z+27
    mul     r22, r20
    std     Y+NEAR+11, r5
    std     Y+NEAR+12, r4
    movw    r4, PRODUCT
    mul     r12, r20
    std     Y+NEAR+13, r17
    point_z_at A_POINTER
    ldd     r17, Z+25
    add     r17, PRODUCT_LOW
    std     Y+NEAR+14, r2
    ldd     r2, Z+26
    adc     r2, PRODUCT_HIGH
    ldd     TEMP, Z+27
    adc     r4, TEMP
    adc     r5, NIL
    mul     r23, r20
    std     Y+NEAR+15, r7
    std     Y+NEAR+16, r6
    movw    r6, PRODUCT
    mul     r21, r20
    add     PRODUCT_LOW, r25
    adc     PRODUCT_HIGH, NIL
    ldd     r25, Z+24
    add     r25, PRODUCT_LOW
    adc     r17, PRODUCT_HIGH
    adc     r2, r6
    adc     r4, r7
    adc     r5, NIL

    ; Add 219 times a chunk
    point_z_at B_POINTER
    ldd     r6, Z+20
    ldd     r7, Z+21
    std     Y+NEAR+17, r18
    ldd     r18, Z+22
    ldd     r15, Z+23
    mul     r15, r19
    movw    r14, PRODUCT
    mul     r7, r19
    add     r13, PRODUCT_LOW
    adc     r24, PRODUCT_HIGH
    adc     r14, r25
    adc     r15, NIL
    mul     r18, r19
    mov     r25, r19
    movw    r18, PRODUCT
    mul     r6, r25
    add     PRODUCT_LOW, r11
    adc     PRODUCT_HIGH, NIL
    add     r16, PRODUCT_LOW
    adc     r13, PRODUCT_HIGH
    adc     r18, r24
    adc     r14, r19
    adc     r15, NIL

    ; Add 65 times a chunk
    ldd     r11, Z+28
    ldd     r19, Z+29
    ldd     r24, Z+30
    ldd     r7, Z+31
    mul     r7, r20
    movw    r6, PRODUCT
    mul     r19, r20
    point_z_at A_POINTER
    ldd     r19, Z+29
    add     r19, PRODUCT_LOW
    ldd     r26, Z+30
    adc     r26, PRODUCT_HIGH
    ldd     TEMP, Z+31
    adc     r6, TEMP
    adc     r7, NIL
    mul     r24, r20
    movw    r24, PRODUCT
    mul     r11, r20
    add     PRODUCT_LOW, r5
    adc     PRODUCT_HIGH, NIL
    ldd     r5, Z+28
    add     r5, PRODUCT_LOW
    adc     r19, PRODUCT_HIGH
    adc     r26, r24
    adc     r6, r25
    adc     r7, NIL

    ; Add 219 times a chunk
    ldi     r20, 219
    mul     r22, r20
    movw    r24, PRODUCT
    mul     r12, r20
    add     r2, PRODUCT_LOW
    adc     r4, PRODUCT_HIGH
    adc     r24, r5
    adc     r25, NIL
    mul     r23, r20
    mov     r23, r4
    movw    r4, PRODUCT
    mul     r21, r20
    add     PRODUCT_LOW, r15
    adc     PRODUCT_HIGH, NIL
    add     r17, PRODUCT_LOW
    adc     r2, PRODUCT_HIGH
    adc     r4, r23
    adc     r24, r5
    adc     r25, NIL

    ; Add two chunks of b, two bytes up
    asr     r10
    point_z_at B_POINTER
    ldd     TEMP, Z+16
    adc     r3, TEMP
    ldd     TEMP, Z+17
    adc     r8, TEMP
    ldd     TEMP, Z+18
    adc     r9, TEMP
    ldd     TEMP, Z+19
    adc     r16, TEMP
    ldd     TEMP, Z+20
    adc     r13, TEMP
    ldd     TEMP, Z+21
    adc     r18, TEMP
    ldd     TEMP, Z+22
    adc     r14, TEMP
    ldd     TEMP, Z+23
    adc     r17, TEMP
    sbc     r5, r5

    ; Add 219 times a chunk
    ldd     r10, Z+29
    ldd     r15, Z+30
    ldd     r23, Z+31
    mul     r23, r20
    movw    r22, PRODUCT
    mul     r10, r20
    add     r26, PRODUCT_LOW
    adc     r6, PRODUCT_HIGH
    adc     r7, r22
    adc     r23, NIL
    mul     r15, r20
    mov     r22, r14
    movw    r14, PRODUCT
    mul     r11, r20
    add     PRODUCT_LOW, r25
    adc     PRODUCT_HIGH, NIL
    add     r19, PRODUCT_LOW
    adc     r26, PRODUCT_HIGH
    adc     r6, r14
    adc     r7, r15
    adc     r23, NIL

    ; Add two chunks of b, two bytes up
    asr     r5
    adc     r2, r21
    adc     r12, r4
    ldd     TEMP, Z+26
    adc     r24, TEMP
    ldd     TEMP, Z+27
    adc     r19, TEMP
    adc     r26, r11
    adc     r6, r10
    ldd     TEMP, Z+30
    adc     r7, TEMP
    ldd     TEMP, Z+31
    adc     r23, TEMP
    clr     r25
    rol     r25

    ; Take off all from bit 255 up, and add 19 times that
    mov     r4, r6
    lsl     r4
    rol     r7
    rol     r23
    rol     r25
    ldi     r20, 19
    mul     r7, r20
    movw    r4, PRODUCT
    mul     r23, r20
    movw    r10, PRODUCT
    add     r10, r5
    adc     r11, NIL
    mul     r25, r20
    movw    r14, PRODUCT
    add     r14, r11
    adc     r15, NIL
    ldi     r21, 128
    or      r6, r21
    ldd     TEMP, Y+NEAR+1
    add     r4, TEMP
    ldd     TEMP, Y+NEAR+0
    adc     r10, TEMP
    ldd     TEMP, Y+NEAR+7
    adc     r14, TEMP
    ldd     TEMP, Y+NEAR+8
    adc     r15, TEMP
    ldd     r5, Y+NEAR+9
    adc     r5, NIL
    point_z_at R_POINTER
    std     Z+4, r5
    ldd     r5, Y+NEAR+5
    adc     r5, NIL
    std     Z+5, r5
    ldd     r5, Y+NEAR+2
    adc     r5, NIL
    std     Z+6, r5
    ldd     r5, Y+NEAR+6
    adc     r5, NIL
    std     Z+7, r5
    ldd     r5, Y+NEAR+3
    adc     r5, NIL
    std     Z+8, r5
    ldd     r5, Y+NEAR+4
    adc     r5, NIL
    std     Z+9, r5
    ldd     r5, Y+NEAR+15
    adc     r5, NIL
    std     Z+10, r5
    ldd     r5, Y+NEAR+13
    adc     r5, NIL
    std     Z+11, r5
    ldd     r5, Y+NEAR+17
    adc     r5, NIL
    std     Z+12, r5
    ldd     r5, Y+NEAR+16
    adc     r5, NIL
    std     Z+13, r5
    ldd     r5, Y+NEAR+14
    adc     r5, NIL
    std     Z+14, r5
    ldd     r5, Y+NEAR+12
    adc     r5, NIL
    std     Z+15, r5
    ldd     r5, Y+NEAR+11
    adc     r5, NIL
    std     Z+16, r5
    ldd     r5, Y+NEAR+10
    adc     r5, NIL
    std     Z+17, r5
    adc     r3, NIL
    std     Z+18, r3
    adc     r8, NIL
    std     Z+19, r8
    adc     r9, NIL
    std     Z+20, r9
    adc     r16, NIL
    std     Z+21, r16
    adc     r13, NIL
    std     Z+22, r13
    adc     r18, NIL
    std     Z+23, r18
    adc     r22, NIL
    std     Z+24, r22
    adc     r17, NIL
    std     Z+25, r17
    adc     r2, NIL
    std     Z+26, r2
    adc     r12, NIL
    std     Z+27, r12
    adc     r24, NIL
    std     Z+28, r24
    adc     r19, NIL
    std     Z+29, r19
    adc     r26, NIL
    std     Z+30, r26
    adc     r6, NIL

    ; If that has reached 2^255, what is left is small, and takes 19 in its lowest bytes
    sbc     r5, r5
    and     r5, r20
    add     r4, r5
    std     Z+0, r4
    adc     r10, NIL
    std     Z+1, r10
    adc     r14, NIL
    std     Z+2, r14
    adc     r15, NIL
    std     Z+3, r15
    ldi     r26, 127
    and     r6, r26
    std     Z+31, r6

    close_pages
.endm

.endif
