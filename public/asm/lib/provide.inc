; Part of variants.inc. It stands apart so that it is read only once: GNU as refuses an .ifndef of a
; macro's argument even in text that it is skipping.

.ifndef LIB_PROVIDE_INC
.set LIB_PROVIDE_INC, 1

; Assembles those of these subroutines that this variant has not got yet. It stands between
; subroutines, and before any names are set, as each sets its own.
.macro provide names:vararg
    .irp    wanted, \names
    provide_one \wanted
    .endr
.endm

.macro provide_one name:req
    .if     IS_SMALL
    .ifndef \name\()_small
    \name\()_code
    .endif
    .else
    .ifndef \name
    \name\()_code
    .endif
    .endif
.endm

.endif
