; Makes the kernels of one field, p = u 2^144 + 1 with u near 2^16.
;
; glv160-kernels.S and mont160-kernels.S state the contracts. The inverse is that of a as a plain
; number: for x and z in Montgomery form, the mul kernel makes x and 1 / z into their quotient,
; as a plain number too.

.include "lib/abi.inc"
.include "opf160-fast/linear.inc"
.include "opf160-fast/reduce.inc"
.include "secp160r1/fast/inversion.inc"

.ifndef OPF160_FAST_KERNELS_INC
.set OPF160_FAST_KERNELS_INC, 1

; p in the form of secp160r1/fast/moduli.inc, whose inversion serves any prime of this size.
.macro with_modulus_opf name:req, argument:req
    \name   \argument, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, .Lopf_top_digit
.endm

.macro opf_kernel label:req, body:req, arguments:vararg
subroutine \label
    \body   \arguments
    ret
end_routine \label
.endm

.macro opf_fast_invert normalise:req, reduction:req
    push_pairs ARG1
    call    \normalise                  ; r = a, below p
    pop_pairs ARG1
    movw    YL, ARG1
    secp160r1_inversion OPF160_BYTES, with_modulus_opf, \reduction
    clr     ZERO
.endm

.macro opf_kernels name:req, u:req
    .set    .Lopf_top_digit, (\u) - 0x10000
    opf_kernel \name\()_mul_kernel, opf_fast_multiply, \u
    opf_kernel \name\()_sqr_kernel, opf_fast_square, \u
    opf_kernel \name\()_add_kernel, opf_fast_add, \u
    opf_kernel \name\()_sub_kernel, opf_fast_subtract, \u
    opf_kernel \name\()_normalise_kernel, opf_fast_normalise, \u
    opf_kernel \name\()_inv_kernel, opf_fast_invert, \name\()_normalise_kernel, \name\()_unscale
    opf_kernel \name\()_unscale, with_modulus_opf, montgomery_reduction, OPF160_BYTES
.endm

.endif
