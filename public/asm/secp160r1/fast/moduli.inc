; The two primes of secp160r1, in a form that lets one macro serve both: the field's p and the
; group's order n are each 2^160 plus a short remainder, given as signed digits to base 256.
;
;     p =    FFFFFFFF FFFFFFFF FFFFFFFF FFFFFFFF 7FFFFFFF
;     n = 01 00000000 00000000 0001F4C8 F927AED3 CA752257

.ifndef SECP160R1_MODULI_INC
.set SECP160R1_MODULI_INC, 1

.set MODULUS_BYTES, 21

; These invoke the macro `name` with one argument and then the digits, lowest first.
.macro with_modulus_p name:req, argument:req
    \name   \argument, -1, 0, 0, -128
.endm

.macro with_modulus_n name:req, argument:req
    \name   \argument, 0x57, 0x22, 0x75, 0xCA, 0xD3, 0xAE, 0x27, 0xF9, 0xC8, 0xF4, 0x01
.endm

; Invokes `action` for each ordinary byte of the modulus, with its place in .Lmodulus_place and
; its value in .Lmodulus_byte.
.macro each_modulus_byte action:req, digits:vararg
    .set    .Lmodulus_place, 0
    .set    .Lmodulus_carry, 0
    .irp    digit, \digits
    next_modulus_byte \action, \digit
    .endr
    .rept   MODULUS_BYTES - 1 - .Lmodulus_place
    next_modulus_byte \action, 0
    .endr
    next_modulus_byte \action, 1
.endm

.macro next_modulus_byte action:req, digit:req
    .set    .Lmodulus_byte, (\digit + .Lmodulus_carry) & 0xFF
    .set    .Lmodulus_carry, (\digit + .Lmodulus_carry - .Lmodulus_byte) / 256
    \action
    .set    .Lmodulus_place, .Lmodulus_place + 1
.endm

.endif
