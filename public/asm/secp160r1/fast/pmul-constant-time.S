; void secp160r1_pmul_constant_time(uint8_t q[40], const uint8_t k[21], const uint8_t p[40]);
;
; q = k * p, for k from 0 to n - 1. Both points are affine, with all zeros for infinity. p must be
; on the curve or be infinity; that is not checked.
; Aliasing: q may be p.
; Timing:   constant in k and p. Which table entry is read depends on k.
;
; k is made odd (see odd-scalar.S), and written as 40 odd digits to base 16. They run from -15 to
; 15, but the top one from 1 to 17, as n has 161 bits. No digit is 0, so each costs the same: three
; doublings, and one step A = 2 A + d P.
;
; That step fails only if A = d P, A = -d P or A is infinity, and none can happen. The digits read
; so far make an odd number m with 1 <= m and 16 m <= n + 15, and A = 8 m P. So 8 m is between 0 and
; n, and 8 m - d and 8 m + d are odd and between -n and n: none is a multiple of n. A doubling and
; then an addition would fail, at k = 14 and n - 14, where the last step has 2 A = d P.
; k = 0 becomes n, and ends with 2 A = -d P, which rightly gives Z = 0. If p is all zeros, the first
; doubling makes Z = Y Z = 0, and it stays so.

.include "secp160r1/fast/double.S"
.include "secp160r1/fast/double-add.S"
.include "secp160r1/fast/multiples.S"
.include "secp160r1/fast/odd-scalar.S"
.include "secp160r1/fast/to-affine.S"

.ifndef SECP160R1_PMUL_CONSTANT_TIME_S
.set SECP160R1_PMUL_CONSTANT_TIME_S, 1

secp160r1_workspace calls=0
.set WINDOWS, 40
.set LAST_MULTIPLE, 8                   ; 17 P
.set NEGATE, ARG1
.set BITS, 16
.set DIGIT, 17
.set INDEX, 18

; Stores the digit 2 v - 15 for the four bits v at the bottom of BITS, negated if NEGATE says so.
.macro secp160r1_window_digit
    mov     DIGIT, BITS
    andi    DIGIT, 0x0F
    lsl     DIGIT
    subi    DIGIT, 15
    eor     DIGIT, NEGATE
    sub     DIGIT, NEGATE
    st      Z+, DIGIT
.endm

routine secp160r1_pmul_constant_time
    secp160r1_open_workspace MULTIPLES+(LAST_MULTIPLE+1)*SECP160R1_ENTRY_BYTES
    ldi     ARG1, LAST_MULTIPLE
    call    secp160r1_odd_multiples

    recall  ZL, SCALAR_AT, 2
    find_place XL, T1
    call    secp160r1_odd_scalar
    sbiw    XL, SECP160R1_BYTES
    find_place ZL, DIGITS
    ldi     INDEX, WINDOWS/2
.Lregular_recode:
    ld      BITS, X+
    secp160r1_window_digit
    swap    BITS
    secp160r1_window_digit
    dec     INDEX
    brne    .Lregular_recode
    ldi     BITS, 16                    ; the +1 on top, which joins the last digit
    eor     BITS, NEGATE
    sub     BITS, NEGATE
    add     DIGIT, BITS

    ldi     INDEX, WINDOWS-1
    std     Y+STEP, INDEX
    mov     ARG1, DIGIT
    call    secp160r1_fetch_multiple
    secp160r1_start_sum

.Lregular_window:
    call    secp160r1_double
    call    secp160r1_double
    call    secp160r1_double
    count_down INDEX, STEP
    find_item ZL, DIGITS, 1, INDEX
    ld      ARG1, Z
    call    secp160r1_fetch_multiple
    call    secp160r1_double_add
    recall  INDEX, STEP
    tst     INDEX
    brne    .Lregular_window

    call    secp160r1_to_affine
    close_workspace
    ret
end_routine secp160r1_pmul_constant_time

.endif
