; f25519_inv_kernel: r = 1/a mod p. Its contract is in int256/inversion.inc.

.include "lib/montgomery.inc"
.include "int256/inversion.inc"
.include "f25519/prime.S"

.ifndef F25519_INVERSION_INC
.set F25519_INVERSION_INC, 1

subroutine f25519_montgomery
    f25519_prime_digits montgomery_division
    ret
end_routine f25519_montgomery

.macro f25519_inv_kernel_code
    int256_inversion_kernel f25519_inv_kernel, f25519_prime, f25519_montgomery
.endm

.endif
