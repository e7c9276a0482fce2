; Arithmetic modulo the Mersenne prime p = 2^13 - 1, on words held in register pairs.
;
; As 2^13 is 1 modulo p, whatever stands above bit 12 can be added back in at bit 0, and to multiply
; by a power of two is to rotate 13 bits. A pair has room for 8p + 7, so words are reduced lazily.
;
; An upper register is r16 or above. Where a macro takes `top`, it is lsr for a 16-bit word, and ror
; for one whose 17th bit is in the carry flag.

.include "lib/abi.inc"

.ifndef ED8191_FIELD_INC
.set ED8191_FIELD_INC, 1

.set ED8191_P, 8191
.set ED8191_M, 13                       ; an element's coefficients, and also the bits of p
.set ED8191_ELEMENT_BYTES, 2 * ED8191_M
.set ED8191_SPECTRUM_BYTES, 4 * ED8191_M

; word = the word number `index` at Y or Z.
.macro mersenne_load word:req, pointer:req, index:req
    ldd     \word, \pointer+2*(\index)
    ldd     1+\word, \pointer+2*(\index)+1
.endm

; The word number `index` at Y = word.
.macro mersenne_store index:req, word:req
    std     Y+2*(\index), \word
    std     Y+2*(\index)+1, 1+\word
.endm

.macro mersenne_add word:req, other:req
    add     \word, \other
    adc     1+\word, 1+\other
.endm

.macro mersenne_sub word:req, other:req
    sub     \word, \other
    sbc     1+\word, 1+\other
.endm

; word = word / 2, in an upper pair. A bound b becomes (b + p) / 2. The branch takes two cycles
; either way, but it is a branch on data.
.macro mersenne_halve word:req, top=lsr
    mersenne_halve_bytes \word, 1+\word, \top
.endm

; The same for two registers that need not be a pair.
.macro mersenne_halve_bytes low:req, high:req, top=lsr
    \top    \high
    ror     \low
    brcc    .Leven\@
    subi    \high, -0x10                ; 1/2 is 2^12
.Leven\@:
.endm

; Splits word * 2^bits, for 0 to 4 bits, into its low 13 bits and the `excess` byte above them.
; `excess` is an upper register, and so is the word unless bits is 0.
.macro mersenne_split word:req, excess:req, bits=0, top=lsr
    mov     \excess, 1+\word
    .if     \bits
    \top    \excess
    .rept   4 - (\bits)
    lsr     \excess
    .endr
    .rept   \bits
    mersenne_add \word, \word
    .endr
    andi    1+\word, hi8(ED8191_P)
    .else
    andi    \excess, 0xE0
    eor     1+\word, \excess
    \top    \excess
    swap    \excess
    .endif
.endm

; word = word * 2^bits, at most p + excess. For 16 bits and no shift, that is p + 7.
.macro mersenne_fold word:req, excess:req, zero:req, bits=0, top=lsr
    mersenne_split \word, \excess, \bits, \top
    add     \word, \excess
    adc     1+\word, \zero
.endm

; mersenne_split for three bytes, top:word, that are below 2^20, and for 0 or 1 bits.
.macro mersenne_split_long top:req, word:req, excess:req, bits:req
    mov     \excess, 1+\word
    andi    \excess, 0xE0 + 0x10 * (\bits)
    eor     1+\word, \excess
    or      \excess, \top
    swap    \excess
    .if     \bits
    mersenne_add \word, \word
    .else
    lsr     \excess
    .endif
.endm

; Adds back the 13 bits that were caught as they dropped out of a word: eight in the low byte of the
; pair `caught`, and five at the top of its high byte, over three zeros. Leaves that byte below 32.
;
; A swap and a rol bring four of the five into place. The rol also takes in the low bytes' carry,
; and puts the fifth bit there instead.
.macro mersenne_add_caught word:req, caught:req
    add     \word, \caught
    swap    1+\caught
    rol     1+\caught
    adc     1+\word, 1+\caught
.endm

; high:low = low * 32, which is low / 256 modulo p. Both are upper registers.
.macro mersenne_times_32 low:req, high:req
    swap    \low
    mov     \high, \low
    andi    \low, 0xF0
    andi    \high, 0x0F
    lsl     \low
    rol     \high
.endm

; Follows a subtraction that gave -p to p, and adds p if it borrowed: that is, takes 1 away modulo
; 2^13. Both are upper registers.
.macro mersenne_wrap low:req, high:req
    sbci    \low, 0
    sbci    \high, 0
    andi    \high, hi8(ED8191_P)
.endm

; Takes a word below 2p to below p. Both are upper registers.
.macro mersenne_below_p low:req, high:req
    subi    \low, lo8(ED8191_P)
    sbci    \high, hi8(ED8191_P)
    mersenne_wrap \low, \high
.endm

; Follows mersenne_split: word = word + excess, below p, in an upper pair.
.macro mersenne_join_below_p word:req, excess:req
    com     \excess                     ; to add the excess less p, subtract p less the excess
    sub     \word, \excess
    sbci    1+\word, hi8(ED8191_P)
    mersenne_wrap \word, 1+\word
.endm

; The word number `index` at Y = word * 2^bits, below p, for 0 to 12 bits. The word is at most
; 15.5p, with its 17th bit in the carry flag. It and `spare` are upper pairs, and both are changed.
.macro mersenne_store_rotated index:req, word:req, bits:req, spare:req
    .if     (\bits) <= 4
    mersenne_split \word, \spare, \bits, ror
    mersenne_join_below_p \word, \spare
    mersenne_store \index, \word

    .elseif (\bits) <= 9                ; five of the bits are a move by one byte, as 2^5 is 1/256
    clr     1+\spare
    rol     1+\spare
    .rept   (\bits) - 5
    mersenne_add \word, \word
    rol     1+\spare
    .endr
    mersenne_times_32 \word, \spare
    add     \word, 1+\word
    adc     \spare, 1+\spare            ; below p + 15.5p / 16
    mersenne_below_p \word, \spare
    std     Y+2*(\index), \word
    std     Y+2*(\index)+1, \spare

    .else                               ; the other way round is shorter
    clr     1+\spare
    mersenne_fold \word, \spare, 1+\spare, 0, ror
    .rept   ED8191_M - (\bits)
    mersenne_halve \word
    .endr
    mersenne_below_p \word, 1+\word
    mersenne_store \index, \word
    .endif
.endm

.endif
