; void secp160r1_pmul_fast(uint8_t q[40], const uint8_t k[21], const uint8_t p[40]);
;
; q = k * p, for k from 0 to n - 1. Both points are affine, with all zeros for infinity. p must be
; on the curve or be infinity; that is not checked.
; Aliasing: q may be p.
; Timing:   variable. The sequence of calls shows where each window of k lies.
;
; Builds an affine table of P, 3P, ..., 15P, and walks down k by sliding signed windows: about 156
; doublings, of which 26 take in an addition. See sliding.S.

.include "secp160r1/fast/sliding.S"
.include "secp160r1/fast/to-affine.S"

.ifndef SECP160R1_PMUL_FAST_S
.set SECP160R1_PMUL_FAST_S, 1

secp160r1_workspace calls=0

routine secp160r1_pmul_fast
    secp160r1_open_workspace MULTIPLES+(SECP160R1_LAST_SLIDING_MULTIPLE+1)*SECP160R1_ENTRY_BYTES
    secp160r1_sliding_walk 0
    call    secp160r1_to_affine
    close_workspace
    ret
end_routine secp160r1_pmul_fast

.endif
