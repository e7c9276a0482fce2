; A multiplier for the tests alone, as unlike the shipped ones as can be: it loops, scans the product
; by columns, walks b backwards, multiplies b by a, and keeps its sum in the upper registers.
own:
    push    r28
    push    r29
    movw    r28, r24
    movw    r26, r22
    movw    r30, r20
    adiw    r30, 1
    clr     r18
    clr     r19
    clr     r20
    clr     r21
    ldi     r25, 1
1:  rcall   column                      ; columns 0 to 19 grow
    sub     r26, r25
    sbc     r27, r21
    inc     r25
    add     r30, r25
    adc     r31, r21
    cpi     r25, 21
    brne    1b
    sbiw    r30, 1
    adiw    r26, 1
    ldi     r25, 19
2:  rcall   column                      ; columns 20 to 38 shrink
    add     r30, r25
    adc     r31, r21
    dec     r25
    sub     r26, r25
    sbc     r27, r21
    tst     r25
    brne    2b
    st      Y, r18
    clr     r1
    pop     r29
    pop     r28
    ret

column:
    mov     r24, r25
1:  ld      r22, X+
    ld      r23, -Z
    mul     r23, r22
    add     r18, r0
    adc     r19, r1
    adc     r20, r21
    dec     r24
    brne    1b
    st      Y+, r18
    mov     r18, r19
    mov     r19, r20
    clr     r20
    ret
