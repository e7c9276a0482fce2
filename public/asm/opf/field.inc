; What the routines of the Optimal Prime Field library share.
;
; The prime is p = u * 2^k + 1. It has n = k + 16 bits, or s = n/32 words, with s from 2 to 64,
; and u is from 2^15 to 2^16 - 1. So p is u, then zeros, then a 1, and is never kept in memory.
; With R = 2^n, p < R < 2p. An element is any number below R: it need not be below p.
;
; Every routine follows avr-gcc's convention, as
;
;     void f(uint8_t *r, const uint8_t *a, const uint8_t *b, uint16_t u, uint8_t s)
;
; "Constant-time" means that the instructions run depend on s alone.

.include "lib/abi.inc"
.include "lib/chains.inc"

.ifndef OPF_FIELD_INC
.set OPF_FIELD_INC, 1

.set OPF_U, 18                          ; the pair that holds u
.set OPF_WORDS, 16                      ; s

; A routine for one field: it supplies u and s, and calls the library. With `short_b`, its b
; points to a 16-bit number, which the library takes by value.
.macro opf_wrapper name:req, function:req, bits:req, u:req, short_b=0
routine \name
    .if     \short_b
    movw    ZL, ARG3
    load_bytes ARG3, 2, Z
    .endif
    push    OPF_WORDS
    ldi     OPF_WORDS, \bits / 32
    set_pair OPF_U, \u
    call    \function
    pop     OPF_WORDS
    ret
end_routine \name
.endm

; Loads a word into four registers, through a pointer that moves: `from` is X+, -Z or the like.
.macro opf_load_word word:req, from:req
    .irp    byte, 0, 1, 2, 3
    ld      \word+\byte, \from
    .endr
.endm

.macro opf_store_word to:req, word:req
    .irp    byte, 0, 1, 2, 3
    st      \to, \word+\byte
    .endr
.endm

; Passes the carry through `count` bytes as it copies them; `op` is adc or sbc. Changes TEMP.
.macro opf_ripple op:req, count:req, to:req, from:req, filler=ZERO
    .rept   \count
    ld      TEMP, \from
    \op     TEMP, \filler
    st      \to, TEMP
    .endr
.endm

.endif
