; The field kernels of glv160, modulo p = 65361 * 2^144 + 1. Called only from assembly.
;
; The result's address is in r25:r24, a's in Y and b's in Z. Operands are any values below
; R = 2^160, and so are results, which may be p or more unless the table says otherwise.
;
;     glv160_mul_kernel          r = a b / R mod p
;     glv160_sqr_kernel          r = a^2 / R mod p
;     glv160_add_kernel          r = a + b mod p
;     glv160_sub_kernel          r = a - b mod p
;     glv160_normalise_kernel    r = a mod p, below p
;     glv160_inv_kernel          r = 1 / a mod p as a plain number, below p; 0 and p give 0
;
; Changes:  every register and flag. r1 need not be zero before, and is zero after.
; Aliasing: r may be a or b, and a may be b.
; Timing:   constant.

.include "opf160-fast/kernels.inc"

.ifndef OPF160_FAST_GLV160_KERNELS_S
.set OPF160_FAST_GLV160_KERNELS_S, 1

opf_kernels glv160, 65361

.endif
