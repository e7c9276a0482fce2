; SHA-2 on a message that comes in pieces, for words of SHA2_WORD bytes.
;
; Each subroutine takes the address of a context in Y and keeps it, and may change every other
; register, and RAMPZ. A message has fewer than 2^32 bytes. Timing depends on lengths alone.

.include "sha2/rounds.inc"

.ifndef SHA2_STREAM_INC
.set SHA2_STREAM_INC, 1

.set SHA2_COUNT, 0                      ; a context begins with the bytes so far, in four bytes
.set SHA2_DIGEST, 4                     ; then the state, which becomes the digest; then the block

; Defines HASH_begin, HASH_absorb and HASH_finish.
.macro sha2_routines hash:req, rounds:req
    .set    .Lstate_bytes, 8 * SHA2_WORD
    .set    .Lblock_bytes, 16 * SHA2_WORD

subroutine \hash\()_compress
    sha2_compression \hash, \rounds
    ret
end_routine \hash\()_compress

    .set    BYTE, 18
    .set    INDEX, 19
    .set    LEFT, ARG1

; Appends BYTE, which is r18, and leaves the count of the block's bytes in INDEX.
; Keeps X and r24:r25 too.
subroutine \hash\()_put
    ldd     INDEX, Y+SHA2_COUNT
    andi    INDEX, .Lblock_bytes - 1
    ldi     ZL, SHA2_WORD - 1           ; a message has the highest byte of each word first
    eor     ZL, INDEX
    clr     ZH
    add     ZL, YL
    adc     ZH, YH
    add_to_pair ZL, SHA2_DIGEST+.Lstate_bytes
    st      Z, BYTE
    ldd     INDEX, Y+SHA2_COUNT
    inc     INDEX
    std     Y+SHA2_COUNT, INDEX
    andi    INDEX, .Lblock_bytes - 1
    breq    .Lfull\@
    ret
.Lfull\@:
    ldd     BYTE, Y+SHA2_COUNT
    cpi     BYTE, 1                     ; borrows if it has just wrapped
    .irp    place, 1, 2, 3
    ldd     BYTE, Y+SHA2_COUNT+\place
    adc     BYTE, INDEX
    std     Y+SHA2_COUNT+\place, BYTE
    .endr
    push_pairs XL, YL, LEFT
    movw    ZL, YL
    add_to_pair ZL, SHA2_DIGEST+.Lstate_bytes
    call    \hash\()_compress
    pop_pairs XL, YL, LEFT
    clr     INDEX
    ret
end_routine \hash\()_put

; Keeps r20 to r25 too.
subroutine \hash\()_begin
    movw    XL, YL
    clr     ZERO
    .rept   SHA2_DIGEST
    st      X+, ZERO
    .endr
    set_pair ZL, \hash\()_initial_state
    select_flash_page BYTE, \hash\()_initial_state
    ldi     INDEX, .Lstate_bytes
.Linitial\@:
    read_flash TEMP, Z+
    st      X+, TEMP
    dec     INDEX
    brne    .Linitial\@
    ret
end_routine \hash\()_begin

; Appends the bytes at X. Their number is in r24:r25, and may be 0.
subroutine \hash\()_absorb
    rjmp    .Lmore\@
.Labsorb\@:
    ld      BYTE, X+
    rcall   \hash\()_put
.Lmore\@:
    sbiw    LEFT, 1
    brcc    .Labsorb\@
    ret
end_routine \hash\()_absorb

; Pads the message, and leaves its digest at Y+SHA2_DIGEST.
subroutine \hash\()_finish
    .set    CARRIED, 2
    .set    EIGHT, 20
    ldi     EIGHT, 8                    ; the length in bits has five bytes, which wait on the stack
    clr     CARRIED
    .irp    place, 0, 1, 2, 3
    ldd     BYTE, Y+SHA2_COUNT+\place
    mul     BYTE, EIGHT
    or      PRODUCT_LOW, CARRIED
    push    PRODUCT_LOW
    mov     CARRIED, PRODUCT_HIGH
    .endr
    push    CARRIED

    ldi     BYTE, 0x80
.Lpad\@:                                ; until just the two words of the length are left
    rcall   \hash\()_put
    ldi     BYTE, 0
    cpi     INDEX, .Lblock_bytes - 2 * SHA2_WORD
    brne    .Lpad\@
.Llength\@:
    ldi     BYTE, 0
    cpi     INDEX, .Lblock_bytes - 5
    brlo    .Lput\@
    pop     BYTE
.Lput\@:
    rcall   \hash\()_put
    tst     INDEX
    brne    .Llength\@

    movw    ZL, YL
    ldi     INDEX, 8
.Lreverse\@:
    load_bytes VALUE, SHA2_WORD, Z, SHA2_DIGEST
    .set    .Lplace, 0
    .rept   SHA2_WORD
    std     Z+SHA2_DIGEST+.Lplace, VALUE+SHA2_WORD-1-.Lplace
    .set    .Lplace, .Lplace + 1
    .endr
    adiw    ZL, SHA2_WORD
    dec     INDEX
    brne    .Lreverse\@
    ret
end_routine \hash\()_finish
.endm

.endif
