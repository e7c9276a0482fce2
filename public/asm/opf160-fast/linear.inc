; Addition, subtraction and multiplication by a small constant, modulo p = 2^160 - d 2^144 + 1.
;
; Values are lazy: anything below 2^160 stands for itself mod p. To take k p from a number whose
; overflow is k 2^160, drop the overflow, add k d to the top word, and subtract k at the bottom.
; The top word may overflow again. So all the work at the top comes first, and counts the k; then
; a single chain runs through the whole number.
;
; Each macro takes r at ARG1, a at Y and any b at Z, changes every register, and leaves ZERO 0.

.include "lib/abi.inc"
.include "lib/chains.inc"

.ifndef OPF160_FAST_LINEAR_INC
.set OPF160_FAST_LINEAR_INC, 1

.set OPF160_BYTES, 20

.macro opf160_linear_registers
    .set    VALUE, 2
    .set    TOP_WORD, VALUE + OPF160_BYTES - 2
    .set    MULTIPLE, 22                ; k
    .set    MASKED, 23
.endm

; If the carry flag is set, adds d to the top word, or subtracts it. That may set the flag again.
.macro opf_fold_flag first:req, rest:req, u:req
    sbc     MASKED, MASKED
    sub     MULTIPLE, MASKED
    andi    MASKED, 0x10000 - (\u)
    \first  TOP_WORD, MASKED
    \rest   TOP_WORD+1, ZERO
.endm

.macro opf_store_value
    movw    ZL, ARG1
    store_bytes VALUE, OPF160_BYTES, Z
.endm

; r = a + b - k p. A fold that overflows leaves the top word below d, so the second one cannot.
; The last fold leaves it at least d, so subtracting k cannot borrow.
.macro opf_fast_add u:req
    opf160_linear_registers
    clr     ZERO
    clr     MULTIPLE
    load_bytes VALUE, OPF160_BYTES, Y
    chain_memory add, adc, VALUE, OPF160_BYTES, Z
    opf_fold_flag add, adc, \u
    opf_fold_flag add, adc, \u
    sub     VALUE, MULTIPLE
    continue_chain sbc, VALUE+1, OPF160_BYTES-1
    opf_store_value
.endm

; r = a - b + k p, in the mirror image: the last fold leaves the top word below 2^16 - d.
.macro opf_fast_subtract u:req
    opf160_linear_registers
    clr     ZERO
    clr     MULTIPLE
    load_bytes VALUE, OPF160_BYTES, Y
    chain_memory sub, sbc, VALUE, OPF160_BYTES, Z
    opf_fold_flag sub, sbc, \u
    opf_fold_flag sub, sbc, \u
    add     VALUE, MULTIPLE
    continue_chain adc, VALUE+1, OPF160_BYTES-1
    opf_store_value
.endm

; r = a mod p, below p. As a < 2p, it subtracts p once, and adds it back if that borrowed.
.macro opf_fast_normalise u:req
    opf160_linear_registers
    clr     ZERO
    load_bytes VALUE, OPF160_BYTES, Y
    sec                                 ; in both chains, the flag is the 1 of p
    continue_chain sbc, VALUE, OPF160_BYTES-2
    sbci    TOP_WORD, lo8(\u)
    sbci    TOP_WORD+1, hi8(\u)
    sbc     MASKED, MASKED              ; u's high byte is FF
    ldi     MULTIPLE, lo8(\u)
    and     MULTIPLE, MASKED
    continue_chain adc, VALUE, OPF160_BYTES-2
    adc     TOP_WORD, MULTIPLE
    adc     TOP_WORD+1, MASKED
    opf_store_value
.endm

; The four bytes from VALUE+place = the two that are there + c times the word of a at `place`.
; The two middle products share a pair: c's bytes sum to less than 256, so it cannot overflow.
.macro opf_scale_word place:req
    ldd     DIGIT, Y+\place
    mul     DIGIT, FACTOR+1
    movw    MIDDLE, PRODUCT
    mul     DIGIT, FACTOR
    add     VALUE+\place, PRODUCT_LOW
    adc     MIDDLE, PRODUCT_HIGH
    adc     MIDDLE+1, NOUGHT
    ldd     DIGIT, Y+\place+1
    mul     DIGIT, FACTOR
    chain   add, adc, MIDDLE, PRODUCT, 2
    mul     DIGIT, FACTOR+1
    movw    VALUE+\place+2, PRODUCT
    chain   add, adc, VALUE+\place+1, MIDDLE, 2
    adc     VALUE+\place+3, NOUGHT
.endm

; r = c a - k p, for a constant c below 2^15. The overflow is below c, the next at most 128, and the
; third at most 1. That one leaves the top word below 2^15 + d, so there is no fourth. As in the
; addition, k is below 2^16, and the top word is not 0 unless k is.
.macro opf_fast_scale u:req, c:req
    .if     ((\c) >> 15) | ((((\c) >> 8) + ((\c) & 0xFF)) >> 8)
    .error  "the constant must be below 2^15, and the sum of its bytes below 256"
    .endif
    opf160_linear_registers
    .set    OVERFLOW, VALUE + OPF160_BYTES      ; a pair, which goes on to count k
    .set    MIDDLE, 24
    .set    DIGIT, 26
    .set    NOUGHT, 27
    .set    FACTOR, ZL
    push_pairs ARG1
    set_pair FACTOR, \c
    clr     NOUGHT
    clear_bytes VALUE, 2
    .irp    place, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18
    opf_scale_word \place
    .endr

    ldi     FACTOR, 0x10000 - (\u)
    mul     OVERFLOW+1, FACTOR
    movw    MIDDLE, PRODUCT
    mul     OVERFLOW, FACTOR
    chain   add, adc, TOP_WORD, PRODUCT, 2
    adc     MIDDLE+1, NOUGHT
    add     TOP_WORD+1, MIDDLE
    adc     MIDDLE+1, NOUGHT            ; the second overflow
    mul     MIDDLE+1, FACTOR
    chain   add, adc, TOP_WORD, PRODUCT, 2
    sbc     DIGIT, DIGIT                ; the third, as a mask; the flag stays
    adc     OVERFLOW, MIDDLE+1
    adc     OVERFLOW+1, NOUGHT
    and     DIGIT, FACTOR
    add     TOP_WORD, DIGIT
    adc     TOP_WORD+1, NOUGHT

    clr     ZERO
    chain   sub, sbc, VALUE, OVERFLOW, 2
    continue_chain sbc, VALUE+2, OPF160_BYTES-2
    pop_pairs ZL
    store_bytes VALUE, OPF160_BYTES, Z
.endm

.endif
