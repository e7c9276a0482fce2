; secp256r1_add_any: (X1, Y1, Z1) += (X2, Y2), in the caller's workspace.
;
; The first point may be infinity, or equal or opposite to the second, which may not be infinity.
; Changes every register, X2, Y2, T1 and T2.
; Timing: variable. It shows which case arose.

.include "secp256r1/points.inc"

.ifndef SECP256R1_ADD_ANY_INC
.set SECP256R1_ADD_ANY_INC, 1

; Sets the Z flag if the element at X is 0 or p. Its first byte nearly always settles that.
; Changes r0, r18 to r21, X and Z.
subroutine secp256r1_test_zero
    ld      INT256_BYTE, X
    subi    INT256_BYTE, 1
    cpi     INT256_BYTE, 0xFE           ; 00 and FF have become FF and FE
    brsh    .Lsecp256r1_test_whole
    ret
.Lsecp256r1_test_whole:
    call    secp256r1_normalise
    jmp     int256_test
end_routine secp256r1_test_zero

.macro secp256r1_test place:req
    find_place XL, \place
    call    secp256r1_test_zero
.endm

.macro secp256r1_add_any_code
    provide secp256r1_double
    secp256r1_places calls=1
in_variant subroutine, secp256r1_add_any
    secp256r1_test Z1
    brne    .Lfinite\@
    secp256r1_start_sum
    ret
.Lfinite\@:
    secp256r1_difference_formula
    secp256r1_test T1
    brne    .Lunequal\@
    secp256r1_test T2
    brne    .Lunequal\@
    in_variant jmp, secp256r1_double    ; not a call, so that it finds the workspace
.Lunequal\@:
    secp256r1_co_z_formula X1, Y1, T3
    ret
in_variant end_routine, secp256r1_add_any
.endm

.endif
