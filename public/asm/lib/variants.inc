; One source for the two variants of a routine, `fast` and `small`.
;
; The source is a macro, NAME_code. A file of a few lines includes a variant's kernels and tables,
; chooses that variant, and invokes the macro. A subroutine that calls such kernels is assembled
; once for each variant, as NAME and as NAME_small, so a program can hold both.

.include "lib/abi.inc"
.include "lib/workspace.inc"

.ifndef LIB_VARIANTS_INC
.set LIB_VARIANTS_INC, 1

; `variant` is fast or small. It holds until the next use.
.macro use_variant variant:req
    .ifc    \variant, small
    .set    IS_SMALL, 1
    .else
    .set    IS_SMALL, 0
    .endif
.endm

; Invokes `action` on this variant's name for a subroutine: `in_variant call, some_subroutine`.
.macro in_variant action:req, name:req
    .if     IS_SMALL
    \action \name\()_small
    .else
    \action \name
    .endif
.endm

; The same for a routine that C calls, whose name ends in its variant's.
.macro in_public_variant action:req, name:req
    .if     IS_SMALL
    \action \name\()_small
    .else
    \action \name\()_fast
    .endif
.endm

.include "lib/provide.inc"

.macro call_variant_kernel kernel:req, result:req, left:req, right
    point_at \result, \left, \right
    in_variant call, \kernel
.endm

.endif
