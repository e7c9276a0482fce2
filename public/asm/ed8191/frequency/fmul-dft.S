; void ed8191_fmul_dft(uint16_t r[26], const uint16_t a[26], const uint16_t b[26]);
;
; r = a * b / t^12 mod t^13 - 2, on spectra. Every word, in and out, is below p.
; Aliasing: r may be a or b, and a may be b.
; Timing:   always the same number of cycles, though it branches on the data.
;
; Gülen's Algorithm 4.2: 26 pointwise products, and then
; the twelve rounds of rounds.S. This is ed8191_mul_kernel with registers saved.

.include "lib/abi.inc"
.include "ed8191/frequency/mul-kernel.S"

.ifndef ED8191_FMUL_DFT_S
.set ED8191_FMUL_DFT_S, 1

routine ed8191_fmul_dft
    wrap_kernel ed8191_mul_kernel, 2
    ret
end_routine ed8191_fmul_dft

.endif
