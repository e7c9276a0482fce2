; void secp160r1_gmul_small(uint8_t q[40], const uint8_t k[21]);
;
; q = k * G, for k from 0 to n - 1. q is affine, with all zeros for infinity.
; Aliasing: k is read before q is written.
; Timing:   constant in k. Which table entries are read depends on k.
;
; It is fast/gmul.S with a comb of fewer teeth, and so a twelfth of the table. The table's generator
; checks in the same way that no addition meets a special case.

.include "secp160r1/fast/add.S"
.include "secp160r1/fast/double.S"
.include "secp160r1/fast/to-affine.S"
.include "secp160r1/small/comb.S"

.ifndef SECP160R1_SMALL_GMUL_S
.set SECP160R1_SMALL_GMUL_S, 1

secp160r1_small_comb_places calls=0

.macro secp160r1_comb_step step:req
    .ifc    \step, start
    secp160r1_start_sum
    .else
    .ifc    \step, fetch_comb
    call    secp160r1_fetch_comb_small
    .else
    call    secp160r1_\step
    .endif
    .endif
.endm

routine secp160r1_gmul_small
    secp160r1_open_workspace NEXT_PLACE
    movw    ZL, ARG2
    call    secp160r1_comb_bits
    comb_walk STEP, SUBSTEP, secp160r1_comb_step
    call    secp160r1_to_affine
    close_workspace
    ret
end_routine secp160r1_gmul_small

.endif
