; opf_inv(r, a, unused, u, s): r = 1/a mod p as a plain number, or 0 if a is 0 or p.
;
; a is below R, and the result is below p. r may be a. Not constant-time: the path depends on
; every bit of a. It takes 12s bytes of stack.
;
; The binary extended Euclidean algorithm. It keeps F = A * a and G = B * a mod p, from F = a,
; A = 1, G = p and B = 0. G is always odd.
;
;     repeat
;         while F is even: halve F, and halve A mod p
;         if F = G, stop: both are 1, so B is the inverse
;         if F < G, swap (F, A) with (G, B)
;         F -= G;  A -= B mod p
;
; A swap exchanges only pointers. F and G are walked only as far as they still have nonzero words.

.include "opf/field.inc"
.include "opf/normalise.S"
.include "opf/sub.S"

.ifndef OPF_INV_S
.set OPF_INV_S, 1

; pair = base + bytes, both of which are pairs.
.macro opf_inv_offset pair:req, base:req, bytes:req
    movw    \pair, \base
    add     \pair, \bytes
    adc     1+\pair, 1+\bytes
.endm

; Halves the `bytes` bytes at `base`, leaving the lowest bit in the carry and Z at `base`.
.macro opf_inv_halve base:req, bytes:req
    opf_inv_offset ZL, \base, \bytes    ; clears the carry
.Lword\@:
    .rept   4
    ld      TEMP, -Z
    ror     TEMP
    st      Z, TEMP
    .endr
    cpse    ZL, \base
    rjmp    .Lword\@
.endm

.macro opf_inv_swap one:req, other:req
    movw    XL, \one
    movw    \one, \other
    movw    \other, XL
.endm

routine opf_inv
    .set    RESULT, 2                   ; pairs that point to the numbers
    .set    AT_F, 4
    .set    AT_G, 6
    .set    AT_A, 8
    .set    AT_B, 10
    .set    KEPT_U, 12                  ; a pair
    .set    SIZE, 14                    ; a pair: 4s
    .set    LIVE, YL                    ; a pair: the bytes of F and G that still count
    .set    BYTE, 20
    .set    SEEN, 21                    ; the bytes of a, or-ed together
    .set    HALF_U, 20                  ; 3 bytes: u * 2^7

    push_saved
    push_pairs YL
    movw    RESULT, ARG1
    movw    KEPT_U, OPF_U
    ldi     BYTE, 4
    mul     OPF_WORDS, BYTE
    movw    SIZE, PRODUCT
    clr     ZERO

; G, A and B go on the stack, and F in r.
    movw    AT_F, RESULT
    in      YL, SPL
    in      YH, SPH
    adiw    YL, 1
    .irp    place, AT_G, AT_A, AT_B
    sub     YL, SIZE
    sbc     YH, SIZE+1
    movw    \place, YL
    .endr
    sbiw    YL, 1
    set_stack_pointer

    movw    XL, ARG2
    movw    ZL, AT_F
    movw    YL, AT_B
    mov     BYTE, SIZE
    clr     SEEN
.Lopf_inv_copy:
    ld      TEMP, X+
    st      Z+, TEMP
    or      SEEN, TEMP
    .rept   3
    st      Y+, ZERO                    ; clears B, A and G, which adjoin
    .endr
    dec     BYTE
    brne    .Lopf_inv_copy
    st      -Y, OPF_U+1
    st      -Y, OPF_U
    ldi     BYTE, 1
    .irp    place, AT_G, AT_A
    movw    ZL, \place
    st      Z, BYTE
    .endr
    movw    LIVE, SIZE
    cpse    SEEN, ZERO
    rjmp    .Lopf_inv_test
    rjmp    .Lopf_inv_done

.Lopf_inv_halve:
    opf_inv_halve AT_F, LIVE
    opf_inv_halve AT_A, SIZE
    brcc    .Lopf_inv_test
; A was odd, so add (p + 1)/2 = u * 2^(k-1) + 1. The sum is (A + p)/2, which is below R.
.Lopf_inv_increment:
    ld      TEMP, Z
    inc     TEMP
    st      Z+, TEMP
    breq    .Lopf_inv_increment
    movw    HALF_U, KEPT_U
    clr     HALF_U+2
    shift_right HALF_U, 2
    ror     HALF_U+2                    ; the lowest of its three bytes
    opf_inv_offset ZL, AT_A, SIZE
    sbiw    ZL, 3
    opf_ripple add, 1, Z+, Z, HALF_U+2
    opf_ripple adc, 1, Z+, Z, HALF_U
    opf_ripple adc, 1, Z+, Z, HALF_U+1
.Lopf_inv_test:
    movw    ZL, AT_F
    ld      TEMP, Z
    sbrs    TEMP, 0
    rjmp    .Lopf_inv_halve

; Compares from the top, first dropping each word that is 0 in both. G is not 0, so one remains.
    opf_inv_offset XL, AT_F, LIVE
    opf_inv_offset ZL, AT_G, LIVE
    clr     SEEN
.Lopf_inv_compare:
    .rept   4
    ld      TEMP, -X
    ld      BYTE, -Z
    cp      TEMP, BYTE
    brne    .Lopf_inv_differ
    or      SEEN, BYTE
    .endr
    brne    .Lopf_inv_live
    sbiw    LIVE, 4
.Lopf_inv_live:
    cpse    XL, AT_F
    rjmp    .Lopf_inv_compare
    rjmp    .Lopf_inv_done

.Lopf_inv_differ:
    brsh    .Lopf_inv_subtract
    opf_inv_swap AT_F, AT_G
    opf_inv_swap AT_A, AT_B
.Lopf_inv_subtract:
    .set    STOP, 21
    movw    ZL, AT_F
    movw    XL, AT_G
    mov     STOP, ZL
    add     STOP, LIVE
    clc
.Lopf_inv_word:
    .rept   4
    ld      BYTE, X+
    opf_ripple sbc, 1, Z+, Z, BYTE
    .endr
    cpse    ZL, STOP
    rjmp    .Lopf_inv_word
    movw    ARG1, AT_A
    movw    ARG2, AT_A
    movw    ARG3, AT_B
    movw    OPF_U, KEPT_U
    call    opf_sub
    rjmp    .Lopf_inv_halve             ; odd less odd is even

.Lopf_inv_done:
    movw    ARG1, RESULT
    movw    ARG2, AT_B
    movw    OPF_U, KEPT_U
    call    opf_normalise
    in      YL, SPL
    in      YH, SPH
    .rept   3
    add     YL, SIZE
    adc     YH, SIZE+1
    .endr
    set_stack_pointer
    pop_pairs YL
    pop_saved
    ret
end_routine opf_inv

.endif
