; Spectra that are made or moved with no arithmetic to speak of. Each subroutine writes from X
; upwards, takes a time that does not depend on the words, and may change TEMP, r18, ARG1 and X.

.include "lib/abi.inc"
.include "lib/chains.inc"
.include "ed8191/field.inc"

.ifndef ED8191_SPECTRA_S
.set ED8191_SPECTRA_S, 1

.set WORD, ARG1
.set WORDS_LEFT, 18

; Copies ARG1 spectra from Z, and leaves Z just past them.
subroutine ed8191_copy_spectra
    .rept   ED8191_SPECTRUM_BYTES
    ld      TEMP, Z+
    st      X+, TEMP
    .endr
    dec     ARG1
    breq    1f
    rjmp    ed8191_copy_spectra
1:  ret
end_routine ed8191_copy_spectra

; The spectrum of the constant polynomial in the pair ARG1, which has that value everywhere.
subroutine ed8191_constant_spectrum
    ldi     WORDS_LEFT, ED8191_SPECTRUM_BYTES / 2
1:  st      X+, WORD
    st      X+, WORD+1
    dec     WORDS_LEFT
    brne    1b
    ret
end_routine ed8191_constant_spectrum

; The value 1, which is held as t^12. Word j is (-2)^(12 j) = 2^-j: one bit, rotating to the right.
subroutine ed8191_set_one
    ldi     WORDS_LEFT, ED8191_SPECTRUM_BYTES / 2
    ldi     WORD, 1
    ldi     WORD+1, 0
1:  st      X+, WORD
    st      X+, WORD+1
    shift_right WORD, 2
    brcc    2f
    ldi     WORD+1, hi8(1 << 12)
2:  dec     WORDS_LEFT
    brne    1b
    ret
end_routine ed8191_set_one

.endif
