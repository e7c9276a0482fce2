; void secp160r1_finv_fast(uint8_t r[20], const uint8_t a[20]);
;
; r = 1 / a mod p, for a below p; r = 0 for a = 0.
; Aliasing: r may be a.
; Timing:   constant.
;
; The inversion kernel, with the registers saved that C expects to keep. The idea is in divsteps.S.

.include "lib/abi.inc"
.include "secp160r1/fast/inv-kernel.S"

.ifndef SECP160R1_FINV_FAST_S
.set SECP160R1_FINV_FAST_S, 1

routine secp160r1_finv_fast
    wrap_kernel secp160r1_inv_kernel, 1
    ret
end_routine secp160r1_finv_fast

.endif
