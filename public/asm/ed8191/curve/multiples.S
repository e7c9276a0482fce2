; The table of P, 3 P, 5 P and 7 P in pmul's workspace: bringing P in, and fetching an entry.

.include "ed8191/curve/workspace.inc"
.include "ed8191/frequency/transform.S"

.ifndef ED8191_MULTIPLES_S
.set ED8191_MULTIPLES_S, 1

; void ed8191_enter(uint8_t r[52], const uint8_t a[26]);
;
; r = the spectrum of a t^12. It works in its caller's workspace, where it changes T1.
; Timing: constant.
;
; As t^13 = 2, the coefficients move down a place and double, and the lowest goes to the top.

ed8191_workspace calls=1
.set WORD, 18
.set WORDS_LEFT, 20

subroutine ed8191_enter
    movw    XL, ARG2
    find_place ARG2, T1
    movw    ZL, ARG2
    ld      WORD, X+
    ld      WORD+1, X+
    store_bytes WORD, 2, Z, ED8191_ELEMENT_BYTES-2
    ldi     WORDS_LEFT, ED8191_ELEMENT_BYTES / 2 - 1
1:  ld      WORD, X+
    ld      WORD+1, X+
    chain   add, adc, WORD, WORD, 2     ; doubling modulo 2^13 - 1 is a rotation
    sbrc    WORD+1, 13 - 8
    ori     WORD, 1
    andi    WORD+1, hi8(ED8191_P)
    st      Z+, WORD
    st      Z+, WORD+1
    dec     WORDS_LEFT
    brne    1b
    call    ed8191_transform_paper
    ret
end_routine ed8191_enter

; (X2, Y2) = the entry for the odd digit in ARG1, from -7 to 7. Z = the address of its third
; coordinate, or 0 for P, which is affine. Changes T1 and every register.
; Timing: depends on the digit.

.set DIGIT, 20
.set SIZE, 21

subroutine ed8191_fetch_multiple
    mov     DIGIT, ARG1
    mov     SIZE, ARG1
    sbrc    SIZE, 7
    neg     SIZE
    find_place ZL, P1
    mov     ARG1, SIZE
1:  subi    ARG1, 2
    brcs    2f
    add_to_pair ZL, -ED8191_PROJECTIVE_BYTES
    rjmp    1b
2:  spectral_copy X2, 2
    cpi     SIZE, 1
    brne    3f
    clear_bytes 0+ZL, 2
3:  tst     DIGIT
    brpl    4f

    spectral_zero T1                    ; the opposite of (x, y) is (-x, y)
    point_at X2, T1
    push_pairs ZL
    movw    ZL, ARG1
    call    ed8191_sub_kernel
    pop_pairs ZL
4:  ret
end_routine ed8191_fetch_multiple

.endif
