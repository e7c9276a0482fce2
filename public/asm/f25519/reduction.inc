; Written by scripts/generate/kernels256.ts. Run `npm run generate`.
;
; r = a mod p, below 2^255, for 64 bytes.
; int256/frame.inc says how to read it. A name that ends in d is a difference of two halves.

.include "int256/frame.inc"

.ifndef F25519_REDUCTION_INC
.set F25519_REDUCTION_INC, 1

.macro f25519_reduction
    open_pages 1, 12, 0, keep_a=0, keep_b=0

    ; Add 38 times a chunk
    ldd     r26, Z+32
    ldd     r2, Z+33
    ldd     r3, Z+34
    ldd     r4, Z+35
    ldi     r16, 38
    mul     r4, r16
    movw    r4, PRODUCT
    mul     r2, r16
    ldd     r2, Z+1
    add     r2, PRODUCT_LOW
    ldd     r17, Z+2
    adc     r17, PRODUCT_HIGH
    ldd     TEMP, Z+3
    adc     r4, TEMP
    adc     r5, NIL
    mul     r3, r16
    movw    r6, PRODUCT
    mul     r26, r16
    ldd     r3, Z+0
    add     r3, PRODUCT_LOW
    adc     r2, PRODUCT_HIGH
    adc     r17, r6
    adc     r4, r7
    adc     r5, NIL

    ; Add 38 times a chunk
    ldd     r26, Z+36
    ldd     r6, Z+37
    ldd     r7, Z+38
    ldd     r8, Z+39
    mul     r8, r16
    movw    r8, PRODUCT
    mul     r6, r16
    ldd     r6, Z+5
    add     r6, PRODUCT_LOW
    ldd     r10, Z+6
    adc     r10, PRODUCT_HIGH
    ldd     TEMP, Z+7
    adc     r8, TEMP
    adc     r9, NIL
    mul     r7, r16
    movw    r12, PRODUCT
    mul     r26, r16
    add     PRODUCT_LOW, r5
    adc     PRODUCT_HIGH, NIL
    ldd     r5, Z+4
    add     r5, PRODUCT_LOW
    adc     r6, PRODUCT_HIGH
    adc     r12, r10
    adc     r8, r13
    adc     r9, NIL

    ; Add 38 times a chunk
    ldd     r7, Z+40
    ldd     r13, Z+41
    ldd     r26, Z+42
    ldd     r10, Z+43
    mul     r10, r16
    movw    r10, PRODUCT
    mul     r13, r16
    ldd     r13, Z+9
    add     r13, PRODUCT_LOW
    ldd     r14, Z+10
    adc     r14, PRODUCT_HIGH
    ldd     TEMP, Z+11
    adc     r10, TEMP
    adc     r11, NIL
    mul     r26, r16
    movw    r18, PRODUCT
    mul     r7, r16
    add     PRODUCT_LOW, r9
    adc     PRODUCT_HIGH, NIL
    ldd     r7, Z+8
    add     r7, PRODUCT_LOW
    adc     r13, PRODUCT_HIGH
    adc     r18, r14
    adc     r10, r19
    adc     r11, NIL

    ; Add 38 times a chunk
    ldd     r9, Z+44
    ldd     r19, Z+45
    ldd     r26, Z+46
    ldd     r14, Z+47
    mul     r14, r16
    movw    r14, PRODUCT
    mul     r19, r16
    ldd     r19, Z+13
    add     r19, PRODUCT_LOW
    ldd     r20, Z+14
    adc     r20, PRODUCT_HIGH
    ldd     TEMP, Z+15
    adc     r14, TEMP
    adc     r15, NIL
    mul     r26, r16
    movw    r22, PRODUCT
    mul     r9, r16
    add     PRODUCT_LOW, r11
    adc     PRODUCT_HIGH, NIL
    ldd     r9, Z+12
    add     r9, PRODUCT_LOW
    adc     r19, PRODUCT_HIGH
    adc     r22, r20
    adc     r23, r14
    adc     r15, NIL

    ; Add 38 times a chunk
    ldd     r26, Z+48
    ldd     r11, Z+49
    ldd     r14, Z+50
    ldd     r24, Z+51
    mul     r24, r16
    movw    r20, PRODUCT
    mul     r11, r16
    ldd     r11, Z+17
    add     r11, PRODUCT_LOW
    ldd     r24, Z+18
    adc     r24, PRODUCT_HIGH
    ldd     TEMP, Z+19
    adc     r20, TEMP
    adc     r21, NIL
    mul     r14, r16
    mov     r14, r24
    movw    r24, PRODUCT
    mul     r26, r16
    add     PRODUCT_LOW, r15
    adc     PRODUCT_HIGH, NIL
    ldd     r15, Z+16
    add     r15, PRODUCT_LOW
    adc     r11, PRODUCT_HIGH
    adc     r24, r14
    adc     r25, r20
    adc     r21, NIL

    ; Add 38 times a chunk
    ldd     r26, Z+52
    ldd     r20, Z+53
    ldd     r14, Z+54
    std     Y+NEAR+0, r19
    ldd     r19, Z+55
    mul     r19, r16
    std     Y+NEAR+1, r18
    movw    r18, PRODUCT
    mul     r20, r16
    ldd     r20, Z+21
    add     r20, PRODUCT_LOW
    std     Y+NEAR+2, r22
    ldd     r22, Z+22
    adc     r22, PRODUCT_HIGH
    ldd     TEMP, Z+23
    adc     r18, TEMP
    adc     r19, NIL
    mul     r14, r16
    std     Y+NEAR+3, r15
    movw    r14, PRODUCT
    mul     r26, r16
    add     PRODUCT_LOW, r21
    adc     PRODUCT_HIGH, NIL
    ldd     r21, Z+20
    add     r21, PRODUCT_LOW
    adc     r20, PRODUCT_HIGH
    adc     r14, r22
    adc     r18, r15
    adc     r19, NIL

    ; Add 38 times a chunk
    ldd     r15, Z+56
    ldd     r26, Z+57
    ldd     r22, Z+58
    std     Y+NEAR+4, r21
    ldd     r21, Z+59
    mul     r21, r16
    std     Y+NEAR+5, r20
    movw    r20, PRODUCT
    mul     r26, r16
    ldd     r26, Z+25
    add     r26, PRODUCT_LOW
    std     Y+NEAR+6, r14
    ldd     r14, Z+26
    adc     r14, PRODUCT_HIGH
    ldd     TEMP, Z+27
    adc     r20, TEMP
    adc     r21, NIL
    mul     r22, r16
    std     Y+NEAR+7, r23
    movw    r22, PRODUCT
    mul     r15, r16
    add     PRODUCT_LOW, r19
    adc     PRODUCT_HIGH, NIL
    ldd     r15, Z+24
    add     r15, PRODUCT_LOW
    adc     r26, PRODUCT_HIGH
    adc     r22, r14
    adc     r23, r20
    adc     r21, NIL

    ; Add 38 times a chunk
    ldd     r20, Z+60
    ldd     r19, Z+61
    ldd     r14, Z+62
    std     Y+NEAR+8, r23
    ldd     r23, Z+63
    mul     r23, r16
    std     Y+NEAR+9, r22
    movw    r22, PRODUCT
    mul     r19, r16
    ldd     r19, Z+29
    add     r19, PRODUCT_LOW
    std     Y+NEAR+10, r26
    ldd     r26, Z+30
    adc     r26, PRODUCT_HIGH
    ldd     TEMP, Z+31
    adc     r22, TEMP
    adc     r23, NIL
    mul     r14, r16
    std     Y+NEAR+11, r15
    movw    r14, PRODUCT
    mul     r20, r16
    add     PRODUCT_LOW, r21
    adc     PRODUCT_HIGH, NIL
    ldd     r16, Z+28
    add     r16, PRODUCT_LOW
    adc     r19, PRODUCT_HIGH
    adc     r26, r14
    adc     r22, r15
    adc     r23, NIL

    ; Take off all from bit 255 up, and add 19 times that
    mov     r14, r22
    lsl     r14
    rol     r23
    ldi     r20, 19
    mul     r23, r20
    movw    r14, PRODUCT
    ldi     r21, 128
    or      r22, r21
    add     r3, r14
    adc     r2, r15
    adc     r17, NIL
    point_z_at R_POINTER
    std     Z+2, r17
    adc     r4, NIL
    std     Z+3, r4
    adc     r5, NIL
    std     Z+4, r5
    adc     r6, NIL
    std     Z+5, r6
    adc     r12, NIL
    std     Z+6, r12
    adc     r8, NIL
    std     Z+7, r8
    adc     r7, NIL
    std     Z+8, r7
    adc     r13, NIL
    std     Z+9, r13
    ldd     r8, Y+NEAR+1
    adc     r8, NIL
    std     Z+10, r8
    adc     r10, NIL
    std     Z+11, r10
    adc     r9, NIL
    std     Z+12, r9
    ldd     r10, Y+NEAR+0
    adc     r10, NIL
    std     Z+13, r10
    ldd     r10, Y+NEAR+2
    adc     r10, NIL
    std     Z+14, r10
    ldd     r10, Y+NEAR+7
    adc     r10, NIL
    std     Z+15, r10
    ldd     r10, Y+NEAR+3
    adc     r10, NIL
    std     Z+16, r10
    adc     r11, NIL
    std     Z+17, r11
    adc     r24, NIL
    std     Z+18, r24
    adc     r25, NIL
    std     Z+19, r25
    ldd     r17, Y+NEAR+4
    adc     r17, NIL
    std     Z+20, r17
    ldd     r17, Y+NEAR+5
    adc     r17, NIL
    std     Z+21, r17
    ldd     r17, Y+NEAR+6
    adc     r17, NIL
    std     Z+22, r17
    adc     r18, NIL
    std     Z+23, r18
    ldd     r17, Y+NEAR+11
    adc     r17, NIL
    std     Z+24, r17
    ldd     r17, Y+NEAR+10
    adc     r17, NIL
    std     Z+25, r17
    ldd     r17, Y+NEAR+9
    adc     r17, NIL
    std     Z+26, r17
    ldd     r17, Y+NEAR+8
    adc     r17, NIL
    std     Z+27, r17
    adc     r16, NIL
    std     Z+28, r16
    adc     r19, NIL
    std     Z+29, r19
    adc     r26, NIL
    std     Z+30, r26
    adc     r22, NIL

    ; If that has reached 2^255, what is left is small, and takes 19 in its lowest bytes
    sbc     r21, r21
    and     r21, r20
    add     r3, r21
    std     Z+0, r3
    adc     r2, NIL
    std     Z+1, r2
    ldi     r23, 127
    and     r22, r23
    std     Z+31, r22

    close_pages
.endm

.endif
