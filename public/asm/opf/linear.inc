; Addition and subtraction, which differ only in their signs.
;
; The first pass gives a + b or a - b, and a carry. Since operands may be above p, one correction
; by p may not bring that between 0 and R, but two always do, as 2p > R. The paper makes a pass for
; each. Here the carry and the top 16 bits give both masks at once, so one pass applies both.

.include "opf/field.inc"

.ifndef OPF_LINEAR_INC
.set OPF_LINEAR_INC, 1

.macro opf_linear_registers
    .set    WORD, 20                    ; 4 bytes; after the first pass, the top word
    .set    LEFT, 26                    ; words to go
    .set    ONCE, 26                    ; the mask of the first correction
    .set    TWICE, 27                   ; the mask of the second
.endm

; r = a + b (`op` is adc) or a - b (sbc), leaving the carry, the top word in WORD, and Z at r.
.macro opf_first_pass op:req
    push_pairs YL
    movw    XL, ARG2
    movw    YL, ARG3
    movw    ZL, ARG1
    mov     ZERO, OPF_WORDS             ; counts down to its usual 0
    clc
.Lword\@:
    .irp    byte, 0, 1, 2, 3
    ld      WORD+\byte, X+
    ld      TEMP, Y+
    \op     WORD+\byte, TEMP
    st      Z+, WORD+\byte
    .endr
    dec     ZERO
    brne    .Lword\@
    pop_pairs YL
    movw    ZL, ARG1
.endm

; Adds (add, adc) or subtracts (sub, sbc) p once for each of the masks ONCE and TWICE that is set.
.macro opf_correct first:req, rest:req
    .set    MASKED, 24                  ; a pair
    .set    TIMES, 27
    .irp    mask, ONCE, TWICE
    movw    MASKED, OPF_U
    and     MASKED, \mask
    and     MASKED+1, \mask
    chain   \first, \rest, WORD+2, MASKED, 2
    .endr
    add     TIMES, ONCE
    neg     TIMES                       ; 0, 1 or 2: what the low 1 of p comes to

    mov     LEFT, OPF_WORDS
    subi    LEFT, 1                     ; also clears the carry
.Lword\@:
    opf_ripple \rest, 1, Z+, Z, TIMES
    opf_ripple \rest, 3, Z+, Z
    clr     TIMES
    dec     LEFT
    brne    .Lword\@
    continue_chain \rest, WORD, 4
    store_bytes WORD, 4, Z
.endm

.endif
