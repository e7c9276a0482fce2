; secp256r1_inv_kernel: r = 1/a mod p, in plain form. Its contract is in int256/inversion.inc.

.include "lib/montgomery.inc"
.include "int256/inversion.inc"
.include "secp256r1/prime.S"

.ifndef SECP256R1_INVERSION_INC
.set SECP256R1_INVERSION_INC, 1

subroutine secp256r1_montgomery_p
    secp256r1_prime_digits montgomery_division
    ret
end_routine secp256r1_montgomery_p

.macro secp256r1_inv_kernel_code
    int256_inversion_kernel secp256r1_inv_kernel, secp256r1_prime, secp256r1_montgomery_p
.endm

.endif
