; The field kernels of mont160, modulo p = 65356 * 2^144 + 1. Called only from assembly.
;
; The result's address is in r25:r24, a's in Y and b's in Z. Operands are any values below
; R = 2^160, and so are results, which may be p or more unless the table says otherwise.
;
;     mont160_mul_kernel          r = a b / R mod p
;     mont160_sqr_kernel          r = a^2 / R mod p
;     mont160_add_kernel          r = a + b mod p
;     mont160_sub_kernel          r = a - b mod p
;     mont160_mul_a24_kernel      r = 0x305D a mod p, with no division by R
;     mont160_normalise_kernel    r = a mod p, below p
;     mont160_inv_kernel          r = 1 / a mod p as a plain number, below p; 0 and p give 0
;
; Changes:  every register and flag. r1 need not be zero before, and is zero after.
; Aliasing: r may be a or b, and a may be b.
; Timing:   constant.

.include "opf160-fast/kernels.inc"

.ifndef OPF160_FAST_MONT160_KERNELS_S
.set OPF160_FAST_MONT160_KERNELS_S, 1

opf_kernels mont160, 65356
opf_kernel mont160_mul_a24_kernel, opf_fast_scale, 65356, 0x305D

.endif
