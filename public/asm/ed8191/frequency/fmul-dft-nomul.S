; void ed8191_fmul_dft_nomul(uint16_t r[26], const uint16_t a[26], const uint16_t b[26]);
;
; r = a * b / t^12 mod t^13 - 2, on spectra. Every word, in and out, is below p.
; Aliasing: r may be a or b, and a may be b.
; Timing:   depends on the bits of b.
;
; Gülen's Algorithm 4.2, without the multiply instruction: 26 pointwise products, and then
; the twelve rounds of rounds.S. This is ed8191_mul_nomul_kernel with registers saved.

.include "lib/abi.inc"
.include "ed8191/frequency/mul-nomul-kernel.S"

.ifndef ED8191_FMUL_DFT_NOMUL_S
.set ED8191_FMUL_DFT_NOMUL_S, 1

routine ed8191_fmul_dft_nomul
    wrap_kernel ed8191_mul_nomul_kernel, 2
    ret
end_routine ed8191_fmul_dft_nomul

.endif
