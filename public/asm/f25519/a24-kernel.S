; f25519_a24_kernel: r at r24:r25, a at Y, b at Z. Called only from assembly.
;
; r = a + 121665 b mod p, below 2^255. a and b are any values below 2^256.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r may be a or b, and a may be b.
; Timing:   constant.
;
; 121665 is (A - 2) / 4 for Curve25519. Its three bytes make two rows of products and one addition.

.include "f25519/field.inc"
.include "f25519/curve-multiple.inc"

.ifndef F25519_A24_KERNEL_S
.set F25519_A24_KERNEL_S, 1

subroutine f25519_a24_kernel
    f25519_curve_multiple
    ret
end_routine f25519_a24_kernel

.endif
