; secp256r1_fold_kernel: r at r24:r25, a at Y. Called only from assembly.
;
; r = a mod p, below p, for any a of 64 bytes.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r must not overlap a.
; Timing:   constant.
;
; By Solinas's method, each word of 32 bits is a sum of words of a, with small factors. That is for
; values in plain form. The curve code keeps its own in Montgomery form, which is quicker to reduce.

.include "int256/wide.inc"
.include "secp256r1/folding.inc"

.ifndef SECP256R1_FOLD_KERNEL_S
.set SECP256R1_FOLD_KERNEL_S, 1

subroutine secp256r1_fold_kernel
    secp256r1_folding
    ret
end_routine secp256r1_fold_kernel

; The body of a routine that C calls: the `product` of one or two operands, folded.
.macro secp256r1_plain_product product:req, operands:req
    push_saved
    push_pairs YL
    movw    YL, ARG2
    .if     \operands == 2
    movw    ZL, ARG3
    .endif
    int256_reduced_product \product, secp256r1_fold_kernel
    clr     ZERO
    pop_pairs YL
    pop_saved
.endm

.endif
