; Written by scripts/generate/kernels256.ts. Run `npm run generate`.
;
; r = a / 2^256 mod p, below 2^256, for 64 bytes.
; int256/frame.inc says how to read it. A name that ends in d is a difference of two halves.

.include "int256/frame.inc"

.ifndef SECP256R1_REDUCTION_INC
.set SECP256R1_REDUCTION_INC, 1

.macro secp256r1_reduction
    open_pages 1, 27, 0, keep_a=0, keep_b=0

    ; Add q * 2^96, from byte 12
    ldd     r26, Z+12
    ldd     r2, Z+0
    add     r26, r2
    ldd     r3, Z+13
    ldd     r4, Z+1
    adc     r3, r4
    ldd     r5, Z+14
    ldd     r6, Z+2
    adc     r5, r6
    ldd     r7, Z+15
    ldd     r8, Z+3
    adc     r7, r8
    ldd     r9, Z+16
    ldd     r10, Z+4
    adc     r9, r10
    ldd     r11, Z+17
    ldd     r12, Z+5
    adc     r11, r12
    ldd     r13, Z+18
    ldd     r14, Z+6
    adc     r13, r14
    ldd     r15, Z+19
    ldd     r16, Z+7
    adc     r15, r16
    ldd     r17, Z+20
    ldd     r18, Z+8
    adc     r17, r18
    ldd     r19, Z+21
    ldd     r20, Z+9
    adc     r19, r20
    ldd     r21, Z+22
    ldd     r22, Z+10
    adc     r21, r22
    ldd     r23, Z+23
    ldd     r24, Z+11
    adc     r23, r24
    sbc     r25, r25

    ; Add q * 2^96, from byte 24
    asr     r25
    ldd     r25, Z+24
    adc     r25, r26
    ldd     r24, Z+25
    adc     r24, r3
    ldd     r22, Z+26
    adc     r22, r5
    ldd     r20, Z+27
    adc     r20, r7
    ldd     r18, Z+28
    adc     r18, r9
    std     Y+NEAR+0, r9
    ldd     r9, Z+29
    adc     r9, r11
    std     Y+NEAR+1, r11
    ldd     r11, Z+30
    adc     r11, r13
    std     Y+NEAR+2, r13
    ldd     r13, Z+31
    adc     r13, r15
    std     Y+NEAR+3, r15
    sbc     r15, r15

    ; Add q * 2^192, from byte 24
    add     r25, r2
    adc     r24, r4
    adc     r22, r6
    adc     r20, r8
    adc     r18, r10
    adc     r9, r12
    adc     r11, r14
    adc     r13, r16
    sbc     r16, r16

    ; Subtract q * 2^224, from byte 28
    sub     r18, r2
    sbc     r9, r4
    sbc     r11, r6
    sbc     r13, r8
    sbc     r14, r14

    ; Add q * 2^96, from byte 32
    asr     r15
    ldd     r15, Z+32
    adc     r15, r17
    std     Y+NEAR+4, r17
    ldd     r17, Z+33
    adc     r17, r19
    std     Y+NEAR+5, r19
    ldd     r19, Z+34
    adc     r19, r21
    std     Y+NEAR+6, r21
    ldd     r21, Z+35
    adc     r21, r23
    std     Y+NEAR+7, r23
    ldd     r23, Z+36
    adc     r23, r25
    std     Y+NEAR+8, r25
    ldd     r25, Z+37
    adc     r25, r24
    std     Y+NEAR+9, r24
    ldd     r24, Z+38
    adc     r24, r22
    std     Y+NEAR+10, r22
    ldd     r22, Z+39
    adc     r22, r20
    std     Y+NEAR+11, r20
    sbc     r20, r20

    ; Add q * 2^192, from byte 32
    asr     r16
    ldd     r16, Z+8
    adc     r15, r16
    ldd     r16, Z+9
    adc     r17, r16
    ldd     r16, Z+10
    adc     r19, r16
    ldd     r16, Z+11
    adc     r21, r16
    adc     r23, r26
    adc     r25, r3
    adc     r24, r5
    adc     r22, r7
    std     Y+NEAR+12, r7
    sbc     r7, r7

    ; Add q * 2^256, from byte 32
    add     r15, r2
    adc     r17, r4
    adc     r19, r6
    adc     r21, r8
    adc     r23, r10
    adc     r25, r12
    ldd     r2, Z+6
    adc     r24, r2
    ldd     r4, Z+7
    adc     r22, r4
    sbc     r6, r6

    ; Subtract q * 2^224, from byte 32
    asr     r14
    sbc     r15, r10
    sbc     r17, r12
    sbc     r19, r2
    sbc     r21, r4
    ldd     r2, Z+8
    sbc     r23, r2
    ldd     r4, Z+9
    sbc     r25, r4
    ldd     r8, Z+10
    sbc     r24, r8
    sbc     r22, r16
    sbc     r10, r10

    ; Add q * 2^96, from byte 40
    asr     r20
    ldd     r12, Z+40
    adc     r12, r18
    ldd     r14, Z+41
    adc     r14, r9
    ldd     r20, Z+42
    adc     r20, r11
    std     Y+NEAR+13, r22
    ldd     r22, Z+43
    adc     r22, r13
    std     Y+NEAR+14, r24
    ldd     r24, Z+44
    adc     r24, NIL
    std     Y+NEAR+15, r25
    ldd     r25, Z+45
    adc     r25, NIL
    std     Y+NEAR+16, r23
    ldd     r23, Z+46
    adc     r23, NIL
    std     Y+NEAR+17, r21
    ldd     r21, Z+47
    adc     r21, NIL
    std     Y+NEAR+18, r19
    sbc     r19, r19

    ; Add q * 2^192, from byte 40
    asr     r7
    ldd     r7, Y+NEAR+0
    adc     r12, r7
    std     Y+NEAR+19, r17
    ldd     r17, Y+NEAR+1
    adc     r14, r17
    std     Y+NEAR+20, r15
    ldd     r15, Y+NEAR+2
    adc     r20, r15
    ldd     r15, Y+NEAR+3
    adc     r22, r15
    ldd     TEMP, Y+NEAR+4
    adc     r24, TEMP
    ldd     TEMP, Y+NEAR+5
    adc     r25, TEMP
    ldd     TEMP, Y+NEAR+6
    adc     r23, TEMP
    ldd     TEMP, Y+NEAR+7
    adc     r21, TEMP
    sbc     r15, r15

    ; Add q * 2^256, from byte 40
    asr     r6
    adc     r12, r2
    adc     r14, r4
    adc     r20, r8
    adc     r22, r16
    adc     r24, r26
    adc     r25, r3
    adc     r23, r5
    ldd     r2, Y+NEAR+12
    adc     r21, r2
    sbc     r4, r4

    ; Subtract q * 2^224, from byte 40
    asr     r10
    sbc     r12, r26
    sbc     r14, r3
    sbc     r20, r5
    sbc     r22, r2
    sbc     r24, r7
    sbc     r25, r17
    ldd     r5, Y+NEAR+2
    sbc     r23, r5
    ldd     r6, Y+NEAR+3
    sbc     r21, r6
    sbc     r8, r8

    ; Add q * 2^96, from byte 48
    asr     r19
    ldd     r10, Z+48
    adc     r10, NIL
    ldd     r16, Z+49
    adc     r16, NIL
    ldd     r19, Z+50
    adc     r19, NIL
    ldd     r26, Z+51
    adc     r26, NIL
    ldd     r2, Z+52
    adc     r2, NIL
    ldd     r3, Z+53
    adc     r3, NIL
    std     Y+NEAR+12, r21
    ldd     r21, Z+54
    adc     r21, NIL
    std     Y+NEAR+21, r23
    ldd     r23, Z+55
    adc     r23, NIL
    std     Y+NEAR+22, r25
    sbc     r25, r25

    ; Add q * 2^192, from byte 48
    asr     r15
    ldd     r15, Y+NEAR+8
    adc     r10, r15
    std     Y+NEAR+23, r24
    ldd     r24, Y+NEAR+9
    adc     r16, r24
    std     Y+NEAR+24, r22
    ldd     r22, Y+NEAR+10
    adc     r19, r22
    std     Y+NEAR+25, r20
    ldd     r20, Y+NEAR+11
    adc     r26, r20
    adc     r2, r18
    adc     r3, r9
    adc     r21, r11
    adc     r23, r13
    std     Y+NEAR+26, r14
    sbc     r14, r14

    ; Add q * 2^256, from byte 48
    asr     r4
    adc     r10, r7
    adc     r16, r17
    adc     r19, r5
    adc     r26, r6
    ldd     r17, Y+NEAR+4
    adc     r2, r17
    ldd     r4, Y+NEAR+5
    adc     r3, r4
    ldd     r5, Y+NEAR+6
    adc     r21, r5
    ldd     r6, Y+NEAR+7
    adc     r23, r6
    sbc     r7, r7

    ; Subtract q * 2^224, from byte 48
    asr     r8
    sbc     r10, r17
    sbc     r16, r4
    sbc     r19, r5
    sbc     r26, r6
    sbc     r2, r15
    sbc     r3, r24
    sbc     r21, r22
    sbc     r23, r20
    sbc     r6, r6

    ; Add q * 2^96, from byte 56
    asr     r25
    ldd     r8, Z+56
    adc     r8, NIL
    ldd     r17, Z+57
    adc     r17, NIL
    ldd     r25, Z+58
    adc     r25, NIL
    ldd     r4, Z+59
    adc     r4, NIL
    sbc     r5, r5

    ; Add q * 2^192, from byte 56
    asr     r14
    adc     r8, NIL
    adc     r17, NIL
    adc     r25, NIL
    adc     r4, NIL
    sbc     r14, r14

    ; Add q * 2^256, from byte 56
    asr     r7
    adc     r8, r15
    adc     r17, r24
    adc     r22, r25
    adc     r4, r20
    sbc     r7, r7

    ; Subtract q * 2^224, from byte 56
    asr     r6
    sbc     r8, r18
    sbc     r17, r9
    sbc     r22, r11
    sbc     r4, r13
    sbc     r6, r6

    ; Add q * 2^96, from byte 60
    asr     r5
    ldd     r5, Z+60
    adc     r5, NIL
    ldd     r15, Z+61
    adc     r15, NIL
    ldd     r20, Z+62
    adc     r20, NIL
    ldd     r24, Z+63
    adc     r24, NIL
    clr     r25
    rol     r25

    ; Add q * 2^192, from byte 60
    asr     r14
    adc     r5, NIL
    adc     r15, NIL
    adc     r20, NIL
    adc     r24, NIL
    adc     r25, NIL

    ; Add q * 2^256, from byte 60
    asr     r7
    adc     r5, r18
    adc     r9, r15
    adc     r20, r11
    adc     r24, r13
    adc     r25, NIL

    ; Subtract q * 2^224, from byte 60
    asr     r6
    sbc     r5, NIL
    sbc     r9, NIL
    sbc     r20, NIL
    sbc     r24, NIL
    sbc     r25, NIL

    ; If that has reached 2^256, subtract p
    mov     r11, r25
    neg     r11
    ldd     r13, Y+NEAR+20
    sub     r13, r11
    point_z_at R_POINTER
    std     Z+0, r13
    ldd     r13, Y+NEAR+19
    sbc     r13, r11
    std     Z+1, r13
    ldd     r13, Y+NEAR+18
    sbc     r13, r11
    std     Z+2, r13
    ldd     r13, Y+NEAR+17
    sbc     r13, r11
    std     Z+3, r13
    ldd     r13, Y+NEAR+16
    sbc     r13, r11
    std     Z+4, r13
    ldd     r13, Y+NEAR+15
    sbc     r13, r11
    std     Z+5, r13
    ldd     r13, Y+NEAR+14
    sbc     r13, r11
    std     Z+6, r13
    ldd     r13, Y+NEAR+13
    sbc     r13, r11
    std     Z+7, r13
    sbc     r12, r11
    std     Z+8, r12
    ldd     r18, Y+NEAR+26
    sbc     r18, r11
    std     Z+9, r18
    ldd     r18, Y+NEAR+25
    sbc     r18, r11
    std     Z+10, r18
    ldd     r18, Y+NEAR+24
    sbc     r18, r11
    std     Z+11, r18
    ldd     r18, Y+NEAR+23
    sbc     r18, NIL
    std     Z+12, r18
    ldd     r18, Y+NEAR+22
    sbc     r18, NIL
    std     Z+13, r18
    ldd     r18, Y+NEAR+21
    sbc     r18, NIL
    std     Z+14, r18
    ldd     r18, Y+NEAR+12
    sbc     r18, NIL
    std     Z+15, r18
    sbc     r10, NIL
    std     Z+16, r10
    sbc     r16, NIL
    std     Z+17, r16
    sbc     r19, NIL
    std     Z+18, r19
    sbc     r26, NIL
    std     Z+19, r26
    sbc     r2, NIL
    std     Z+20, r2
    sbc     r3, NIL
    std     Z+21, r3
    sbc     r21, NIL
    std     Z+22, r21
    sbc     r23, NIL
    std     Z+23, r23
    sbc     r8, r25
    std     Z+24, r8
    sbc     r17, NIL
    std     Z+25, r17
    sbc     r22, NIL
    std     Z+26, r22
    sbc     r4, NIL
    std     Z+27, r4
    sbc     r5, r11
    std     Z+28, r5
    sbc     r9, r11
    std     Z+29, r9
    sbc     r20, r11
    std     Z+30, r20
    sbc     r24, r11
    std     Z+31, r24

    close_pages
.endm

.endif
