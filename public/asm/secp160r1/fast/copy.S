; Moving field elements about. Each subroutine leaves its pointers just past what it has handled,
; and takes constant time.

.include "lib/abi.inc"
.include "secp160r1/field.inc"

.ifndef SECP160R1_COPY_S
.set SECP160R1_COPY_S, 1

; Copies two elements from Z to X. Changes TEMP.
subroutine secp160r1_copy_point
    rcall   secp160r1_copy_element
    rcall   secp160r1_copy_element
    ret
end_routine secp160r1_copy_point

; Copies one element from Z to X. Changes TEMP.
subroutine secp160r1_copy_element
    .rept   SECP160R1_BYTES
    ld      TEMP, Z+
    st      X+, TEMP
    .endr
    ret
end_routine secp160r1_copy_element

; The element at X = the byte in ZL. Clears ZERO.
subroutine secp160r1_set_element
    clr     ZERO
    st      X+, ZL
    .rept   SECP160R1_BYTES - 1
    st      X+, ZERO
    .endr
    ret
end_routine secp160r1_set_element

.endif
