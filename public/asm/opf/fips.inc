; Finely Integrated Product Scanning: the parts that multiplication and squaring share.
;
; Montgomery's method adds the multiple Q * p that makes the low half of a * b zero, and keeps the
; high half. FIPS sums both products together, a column of 32-bit words at a time:
;
;     for i = 0 to 2s - 2
;         T += every A[j] * B[i-j]
;         if i >= s - 1:  T += Q[i-s+1] * u * 2^16
;         if i < s:       Q[i] = -T mod 2^32;  T += Q[i]        (the low word of p is 1)
;         else:           word i - s of the result = T mod 2^32
;         T >>= 32
;
; What is left in T is the top word and one more bit. With a, b and Q below R, the result
; (a * b + Q * p) / R is below R + p. So one subtraction of p, masked by that bit, brings it below
; R, whatever u is.
;
; T has 9 bytes: LOW, HIGH and TOP. A carry into one of its bytes 4 to 7 does not ripple upwards.
; It is counted in a byte of CAUGHT, and those are added once for each column. A byte product then
; costs three cycles beyond its mul. No count passes 2 * 65 + 10.
;
; The words of Q are pushed as they are found. Each word of the result takes the place of the one
; just used, and r is written only at the end, so r may be an operand. This takes 4s bytes of stack.

.include "opf/field.inc"

.ifndef OPF_FIPS_INC
.set OPF_FIPS_INC, 1

.macro fips_registers
    .set    LOW, 2                      ; 4 bytes
    .set    HIGH, 6                     ; 4 bytes, straight after LOW
    .set    CAUGHT, 10                  ; 4 bytes: carries owed to HIGH
    .set    HELD, 14                    ; a pair: one product, while the next is made
    .set    STOP, 16                    ; the low byte of a pointer, when its column is done
    .set    FACTOR, 17                  ; one byte of B; free between columns
    .set    WORD, 20                    ; 4 bytes of A or Q
    .set    TOP, 24
    .set    NIL, 25                     ; 0, as mul destroys ZERO; a pair with TOP
.endm

; Saves the registers and the address of r.
.macro fips_enter
    push_saved
    push_pairs YL, ARG1
.endm

; T = 0, but for HIGH.
.macro fips_clear
    clear_bytes TOP, 2
    .irp    pair, LOW, LOW+2, CAUGHT, CAUGHT+2
    movw    \pair, TOP
    .endr
.endm

; Counts the carry into byte `at` of T, from 4 to 8.
.macro fips_catch at:req
    .if     \at == 8
    adc     TOP, NIL
    .else
    adc     CAUGHT+\at-4, NIL
    .endif
.endm

; Adds x * y at byte `at` of T and z * w two bytes higher, in one chain of carries.
.macro fips_two_products at:req, x:req, y:req, z:req, w:req
    mul     \x, \y
    movw    HELD, PRODUCT
    mul     \z, \w
    chain   add, adc, LOW+\at, HELD, 2
    chain   adc, adc, LOW+\at+2, PRODUCT, 2
    fips_catch (\at+4)
.endm

; Half of the row WORD * factor * 256^row: the even bytes of WORD (`odd` = 0) or the odd ones.
.macro fips_half_row row:req, odd:req, factor:req
    fips_two_products (\row+\odd), WORD+\odd, \factor, WORD+\odd+2, \factor
.endm

; The odd half of row 3 covers exactly HIGH. As the first step of a column (`fresh` = 1) it is
; moved there, which saves both clearing HIGH and adding to it.
.macro fips_top_half_row factor:req, fresh:req
    .if     \fresh
    mul     WORD+1, \factor
    movw    HIGH, PRODUCT
    mul     WORD+3, \factor
    movw    HIGH+2, PRODUCT
    .else
    fips_half_row 3, 1, \factor
    .endif
.endm

; T += (the word at X) * (the word below Y), in two parts. X moves up a word, and Y down.
.macro fips_begin_product fresh=0
    opf_load_word WORD, X+
    ld      FACTOR, -Y
    fips_top_half_row FACTOR, \fresh
.endm

.macro fips_finish_product
    fips_half_row 3, 0, FACTOR
    .irp    row, 2, 1, 0
    ld      FACTOR, -Y
    fips_half_row \row, 1, FACTOR
    fips_half_row \row, 0, FACTOR
    .endr
.endm

; Adds word products until `pointer` reaches STOP. The loop is too long for a branch, hence cpse.
.macro fips_products pointer:req
.Lproduct\@:
    fips_begin_product
    fips_finish_product
    cpse    \pointer, STOP
    rjmp    .Lproduct\@
.endm

; Z = just above Q[0], when all but the last word of Q are pushed. `size` holds 4(s - 1).
.macro fips_find_quotient size:req
    in      ZL, SPL
    in      ZH, SPH
    sec
    adc     ZL, \size
    adc     ZH, NIL
.endm

; T += (the next word of Q) * u * 2^16: the only products that the reduction needs.
.macro fips_reduce fresh=0
    opf_load_word WORD, -Z
    fips_top_half_row OPF_U+1, \fresh
    fips_half_row 3, 0, OPF_U+1
    fips_half_row 2, 1, OPF_U
    fips_half_row 2, 0, OPF_U
.endm

; Adds the counted carries to HIGH and TOP.
.macro fips_settle first:req
    chain   \first, adc, HIGH, CAUGHT, 4
    adc     TOP, NIL
.endm

; Ends a column of the low half: pushes Q[i] = -LOW. Adding it to LOW would give 0, and a carry
; just when the negation borrows.
.macro fips_push_quotient
    clear_bytes WORD, 2
    movw    WORD+2, WORD
    chain   sub, sbc, WORD, LOW, 4
    .irp    byte, 0, 1, 2, 3
    push    WORD+\byte
    .endr
    fips_settle adc
.endm

; Ends a column of the high half: LOW replaces the word of Q that the column used.
.macro fips_keep_word
    .irp    byte, 0, 1, 2, 3
    std     Z+3-\byte, LOW+\byte
    .endr
    fips_settle add
.endm

; T >>= 32. TOP becomes a count of carries, so HIGH is to be taken as 0, though it is not cleared.
.macro fips_shift
    movw    LOW, HIGH
    movw    LOW+2, HIGH+2
    movw    CAUGHT, TOP
    clr     TOP
    movw    CAUGHT+2, TOP
.endm

; After the last column: r = the result, less p if TOP is 1. Pops 4(s - 1) first, and returns.
.macro fips_leave
    pop     STOP
    add     ZL, STOP
    adc     ZH, NIL
    ldd     XL, Z+4                     ; the address of r lies above Q[0]
    ldd     XH, Z+5
    movw    YL, ZL
    adiw    YL, 5                       ; the stack pointer, without Q and that address
    add     STOP, XL
    neg     TOP                         ; a mask, and in the carry the low 1 of p
    and     OPF_U, TOP
    and     OPF_U+1, TOP
.Lsubtract\@:
    opf_ripple sbc, 4, X+, -Z, NIL
    cpse    XL, STOP
    rjmp    .Lsubtract\@
    continue_chain sbc, HIGH, 2, NIL
    chain   sbc, sbc, HIGH+2, OPF_U, 2
    opf_store_word X+, HIGH
    set_stack_pointer
    pop_pairs YL
    pop_saved
    clr     ZERO
    ret
.endm

.endif
