; opf_normalise(r, a, unused, u, s): r = the residue of a that is below p.
;
; a is below R. r may be a. Constant-time.
;
; One pass compares a with p, and a second subtracts p under a mask. Once is enough, as R < 2p.

.include "opf/field.inc"

.ifndef OPF_NORMALISE_S
.set OPF_NORMALISE_S, 1

routine opf_normalise
    .set    LEFT, 20                    ; words to go
    .set    MASK, 21
    .set    WORD, 22                    ; 4 bytes; the top word, once the pointers are taken

    movw    XL, ARG2
    mov     LEFT, OPF_WORDS
    dec     LEFT
    sec                                 ; the low 1 of p
.Lopf_normalise_compare:
    .rept   4
    ld      TEMP, X+
    cpc     TEMP, ZERO
    .endr
    dec     LEFT
    brne    .Lopf_normalise_compare
    movw    ZL, XL
    movw    XL, ARG2
    movw    PRODUCT, ARG1               ; parked while WORD is loaded
    load_bytes WORD, 4, Z
    movw    ZL, PRODUCT
    clr     ZERO
    continue_chain cpc, WORD, 2
    chain   cpc, cpc, WORD+2, OPF_U, 2
    sbc     MASK, MASK
    com     MASK                        ; set if a >= p

    and     OPF_U, MASK
    and     OPF_U+1, MASK
    mov     LEFT, OPF_WORDS
    dec     LEFT
    lsr     MASK                        ; the low 1 of p, or 0
.Lopf_normalise_subtract:
    opf_ripple sbc, 4, Z+, X+
    dec     LEFT
    brne    .Lopf_normalise_subtract
    continue_chain sbc, WORD, 2
    chain   sbc, sbc, WORD+2, OPF_U, 2
    store_bytes WORD, 4, Z
    ret
end_routine opf_normalise

.endif
