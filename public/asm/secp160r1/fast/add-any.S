; secp160r1_add_any: (X1, Y1, Z1) = (X1, Y1, Z1) + (X2, Y2), in its caller's workspace.
;
; The first point may be infinity, or equal or opposite to the second, which may not be infinity.
; Changes every register, X2, Y2, T1 and T2.
; Timing: variable. It shows which case arose.

.include "secp160r1/fast/double.S"
.include "secp160r1/fast/point-formulas.inc"

.ifndef SECP160R1_ADD_ANY_S
.set SECP160R1_ADD_ANY_S, 1

secp160r1_workspace calls=1

; Jumps unless the element at `place` is 0 mod p, that is, 0 or p.
.macro jump_unless_multiple_of_p place:req, target:req
    find_place ZL, \place
    rcall   secp160r1_test_zero
    brne    \target
.endm

subroutine secp160r1_add_any
    jump_unless_multiple_of_p Z1, .Ladd_any_finite
    secp160r1_start_sum
    ret
.Ladd_any_finite:
    secp160r1_fast_difference_formula
    jump_unless_multiple_of_p T1, .Ladd_any_unequal
    jump_unless_multiple_of_p T2, .Ladd_any_unequal
    jmp     secp160r1_double            ; not a call, so that it finds the workspace
.Ladd_any_unequal:
    secp160r1_replacing_sum_formula
    ret
end_routine secp160r1_add_any

; Sets the Z flag if the element at Z is 0 or p. Its first byte nearly always settles that.
subroutine secp160r1_test_zero
    ld      ARG1, Z
    subi    ARG1, 1
    cpi     ARG1, 0xFE                  ; 00 and FF have become FF and FE
    brsh    .Ltest_zero_whole
    ret
.Ltest_zero_whole:
    movw    XL, ZL
    secp160r1_linear_registers
    secp160r1_load_value
    secp160r1_chain_p cp, cpc
    breq    .Ltest_zero_done
    clr     ZERO
    cp      VALUE, ZERO
    continue_chain cpc, VALUE+1, SECP160R1_BYTES-1
.Ltest_zero_done:
    ret
end_routine secp160r1_test_zero

.endif
