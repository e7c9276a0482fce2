; The compression function of SHA-2 (FIPS 180-4), for words of SHA2_WORD bytes: 4 or 8.
;
; A word lies lowest byte first, and fills consecutive registers. To rotate it by whole bytes is
; only to name those in another order, so the code rotates by at most four bits either way.
;
; The eight working words a to h lie at Y, and are never moved along. A round adds to d where it is,
; and stores the new a below the old, so that Y moves down and each word gets its next name.

.include "lib/chains.inc"
.include "lib/flash.inc"
.include "lib/workspace.inc"

.ifndef SHA2_ROUNDS_INC
.set SHA2_ROUNDS_INC, 1

.macro sha2_registers
    .set    VALUE, 2
    .set    SIGMA, 10
    .set    SUM, 18
    .set    ROUND, XL
    .set    SPARE, XH
.endm

; Rotates VALUE right by `amount` bits in all, give or take whole bytes. .Lturned keeps count.
.macro sha2_turn_to amount:req
    .set    .Lbits, (\amount - .Lturned) & 7
    .if     .Lbits < 4
    .rept   .Lbits
    bst     VALUE, 0
    shift_right VALUE, SHA2_WORD
    bld     VALUE+SHA2_WORD-1, 7
    .endr
    .set    .Lturned, .Lturned + .Lbits
    .else
    .rept   8 - .Lbits
    chain   add, adc, VALUE, VALUE, SHA2_WORD
    adc     VALUE, ZERO
    .endr
    .set    .Lturned, .Lturned + .Lbits - 8
    .endif
.endm

; Combines into `to` the word rotated right by `amount`, of which the top `dropped` bits count as 0.
.macro sha2_term mnemonic:req, to:req, amount:req, dropped:req
    sha2_turn_to \amount
    .set    .Lplace, 0
    .rept   SHA2_WORD
    .set    .Lfrom, VALUE + (.Lplace + (\amount - .Lturned) / 8) % SHA2_WORD
    .set    .Lkept, 8 * (SHA2_WORD - .Lplace) - (\dropped)
    .if     .Lkept >= 8
    \mnemonic \to+.Lplace, .Lfrom
    .elseif .Lkept > 0
    ldi     SPARE, (1 << .Lkept) - 1
    and     SPARE, .Lfrom
    \mnemonic \to+.Lplace, SPARE
    .endif
    .set    .Lplace, .Lplace + 1
    .endr
.endm

; to = the exclusive or of three rotations of VALUE, in the order that needs the fewest bits turned.
; A negative amount stands for a shift, and must not come first.
.macro sha2_sigma to:req, first:req, others:vararg
    .set    .Lturned, 0
    sha2_term mov, \to, \first, 0
    .irp    amount, \others
    .if     \amount > 0
    sha2_term eor, \to, \amount, 0
    .else
    sha2_term eor, \to, (-(\amount)), (-(\amount))
    .endif
    .endr
.endm

.macro sha2_add_sigma amounts:vararg
    sha2_sigma SIGMA, \amounts
    chain   add, adc, SUM, SIGMA, SHA2_WORD
.endm

.macro sha2_first_sigma amounts:vararg
    sha2_sigma SUM, \amounts
.endm

; Points Z at W[ROUND - back]. The block holds the last 16 of those words, in a ring.
.macro sha2_find_word back:req
    find_place ZL
    ldd     TEMP, Z+BLOCK_AT
    ldd     ZH, Z+BLOCK_AT+1
    mov     ZL, ROUND
    subi    ZL, \back
    andi    ZL, 15
    .rept   SHA2_WORD / 4 + 1
    lsl     ZL
    .endr
    add     ZL, TEMP
    adc     ZH, ZERO
.endm

; SUM = W[ROUND], for a round after the 16th.
.macro sha2_schedule hash:req
    sha2_find_word 15
    load_bytes VALUE, SHA2_WORD, Z
    \hash\()_small_sigma0 sha2_first_sigma
    sha2_find_word 2
    load_bytes VALUE, SHA2_WORD, Z
    \hash\()_small_sigma1 sha2_add_sigma
    sha2_find_word 7
    chain_memory add, adc, SUM, SHA2_WORD, Z
    sha2_find_word 16
    chain_memory add, adc, SUM, SHA2_WORD, Z
    store_bytes SUM, SHA2_WORD, Z
.endm

; Invokes `action` on each byte of a word, with the mnemonic that adds there.
.macro sha2_each_byte action:req
    \action add, 0
    .set    .Lplace, 1
    .rept   SHA2_WORD - 1
    \action adc, .Lplace
    .set    .Lplace, .Lplace + 1
    .endr
.endm

.macro sha2_add_constant mnemonic:req, place:req
    read_flash TEMP, Z+
    \mnemonic SUM+\place, TEMP
.endm

; Ch(e, f, g) takes f's bit where e has a one, and else g's.
.macro sha2_add_choice mnemonic:req, place:req
    ldd     TEMP, Y+5*SHA2_WORD+\place
    ldd     SPARE, Y+6*SHA2_WORD+\place
    eor     TEMP, SPARE
    and     TEMP, VALUE+\place
    eor     TEMP, SPARE
    \mnemonic SUM+\place, TEMP
.endm

.macro sha2_add_to_d mnemonic:req, place:req
    ldd     TEMP, Y+3*SHA2_WORD+\place
    \mnemonic TEMP, SUM+\place
    std     Y+3*SHA2_WORD+\place, TEMP
.endm

; Maj(a, b, c) is a, unless both the others differ from it.
.macro sha2_add_majority mnemonic:req, place:req
    ldd     TEMP, Y+SHA2_WORD+\place
    ldd     SPARE, Y+2*SHA2_WORD+\place
    eor     TEMP, VALUE+\place
    eor     SPARE, VALUE+\place
    and     TEMP, SPARE
    eor     TEMP, VALUE+\place
    \mnemonic SUM+\place, TEMP
.endm

; One round, with W[ROUND] in SUM.
.macro sha2_round hash:req
    ldi     SPARE, SHA2_WORD
    mul     SPARE, ROUND
    movw    ZL, PRODUCT
    clr     ZERO
    add_flash_address SPARE, \hash\()_round_constants
    sha2_each_byte sha2_add_constant
    chain_memory add, adc, SUM, SHA2_WORD, Y, 7*SHA2_WORD
    load_bytes VALUE, SHA2_WORD, Y, 4*SHA2_WORD
    sha2_each_byte sha2_add_choice
    \hash\()_big_sigma1 sha2_add_sigma
    sha2_each_byte sha2_add_to_d

    load_bytes VALUE, SHA2_WORD, Y
    sha2_each_byte sha2_add_majority
    \hash\()_big_sigma0 sha2_add_sigma
    .set    .Lplace, SHA2_WORD
    .rept   SHA2_WORD
    .set    .Lplace, .Lplace - 1
    st      -Y, SUM+.Lplace
    .endr
.endm

; The body of a subroutine that takes the block at Z into the state, which lies just below it.
; Changes every register, and the block. Timing: constant.
.macro sha2_compression hash:req, rounds:req
    sha2_registers
    begin_places FRAME
    places  2, BLOCK_AT
    places  16*SHA2_WORD, RUNWAY
    places  8*SHA2_WORD, WORKING
    open_frame NEXT_PLACE-FRAME
    store_bytes 0+ZL, 2, Y, BLOCK_AT
    clr     ZERO
    clr     ROUND
    add_to_pair ZL, -8*SHA2_WORD

.Lsixteen\@:                            ; the words at Z go to the top of the runway
    find_place YL, WORKING
    ldi     SPARE, 8 * SHA2_WORD
.Lcopy\@:
    ld      TEMP, Z+
    st      Y+, TEMP
    dec     SPARE
    brne    .Lcopy\@
    add_to_pair YL, -8*SHA2_WORD

.Lround\@:
    cpi     ROUND, 16
    brsh    .Lschedule\@
    sha2_find_word 0
    load_bytes SUM, SHA2_WORD, Z
    rjmp    .Lmix\@
.Lschedule\@:
    sha2_schedule \hash
.Lmix\@:
    sha2_round \hash
    inc     ROUND
    cpi     ROUND, \rounds
    breq    .Lfeed_forward\@
    mov     SPARE, ROUND
    andi    SPARE, 15
    breq    .Lrunway_end\@
    rjmp    .Lround\@
.Lrunway_end\@:
    movw    ZL, YL
    rjmp    .Lsixteen\@

.Lfeed_forward\@:
    movw    XL, YL
    recall  ZL, BLOCK_AT, 2
    add_to_pair ZL, -8*SHA2_WORD
    .set    WORDS_LEFT, SUM
    .set    BYTES_LEFT, SUM + 1
    ldi     WORDS_LEFT, 8
.Lword\@:
    ldi     BYTES_LEFT, SHA2_WORD
    clc
.Lbyte\@:
    ld      VALUE, Z
    ld      TEMP, X+
    adc     VALUE, TEMP
    st      Z+, VALUE
    dec     BYTES_LEFT
    brne    .Lbyte\@
    dec     WORDS_LEFT
    brne    .Lword\@
    close_frame NEXT_PLACE-FRAME
.endm

.endif
