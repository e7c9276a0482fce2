; Montgomery reduction, which divides by a power of 256 modulo m, for an odd m.
;
; Adding a multiple of m changes nothing mod m. Byte by byte, choose the multiple K m that makes
; the low bytes of t zero; then drop them. With `count` bytes dropped the result is
;
;     (t + K m) / 256^count,      0 <= K < 256^count.
;
; The sum is formed a column at a time, and each byte of K takes the place of the byte of t that it
; cleared. A digit of m that is 0 costs nothing, and one that is 1 or -1 needs no mul.

.include "lib/abi.inc"
.include "lib/chains.inc"

.ifndef LIB_MONTGOMERY_INC
.set LIB_MONTGOMERY_INC, 1

; COLUMN += digit * BYTE, for a constant digit from -255 to 255.
.macro montgomery_product digit:req
    .if     (\digit) == 1
    add     COLUMN, BYTE
    continue_chain adc, COLUMN+1, 2, NOTHING
    .elseif (\digit) == -1
    sub     COLUMN, BYTE
    continue_chain sbc, COLUMN+1, 2, NOTHING
    .elseif (\digit) > 0
    ldi     CONSTANT, \digit
    mul     BYTE, CONSTANT
    chain   add, adc, COLUMN, PRODUCT, 2
    adc     COLUMN+2, NOTHING
    .else
    ldi     CONSTANT, -(\digit)
    mul     BYTE, CONSTANT
    chain   sub, sbc, COLUMN, PRODUCT, 2
    sbc     COLUMN+2, NOTHING
    .endif
.endm

; Adds to column i its byte of t, and the products of the earlier bytes of K. Y is `margin` below
; t[i].
.macro montgomery_column margin:req, top:req, digits:vararg
    ldd     BYTE, Y+\margin
    montgomery_product 1                ; t[i]
    .if     \top
    ld      BYTE, Y
    montgomery_product \top
    .endif
    .set    .Lplace, \margin
    .irp    digit, \digits
    .set    .Lplace, .Lplace - 1
    .if     \digit
    ldd     BYTE, Y+.Lplace
    montgomery_product \digit
    .endif
    .endr
.endm

; COLUMN = floor(COLUMN / 256), keeping its sign. It is always below 2^21 in size.
.macro montgomery_next_column
    mov     COLUMN, COLUMN+1
    mov     COLUMN+1, COLUMN+2
    lsl     COLUMN+2
    sbc     COLUMN+2, COLUMN+2
    adiw    YL, 1
.endm

; The body of a subroutine for m = `top` 256^`margin` plus the signed digits that follow, which are
; to base 256 and lowest first.
;
; Y points `margin` bytes below t: they are scratch, for the bytes of K "before the first". r24
; holds `count`. t has count + `bytes` bytes, in two's complement, and is destroyed. The low `bytes`
; bytes of the result go to X, and r18 gets the next. Y ends count + `bytes` further on.
; Also changes r0, r1, r19 to r24 and X.
.macro montgomery_division margin:req, top:req, bytes:req, lowest:req, digits:vararg
    .set    COLUMN, 18
    .set    BYTE, 21
    .set    CONSTANT, 22
    .set    NOTHING, 23
    .set    COLUMNS_LEFT, 24
    ; An odd number is its own inverse mod 8, and each Newton step doubles the bits that are right.
    .set    .Linverse, \lowest
    .rept   2
    .set    .Linverse, (.Linverse * (2 - (\lowest) * .Linverse)) & 0xFF
    .endr

    clear_bytes COLUMN, 3
    clr     NOTHING
    .set    .Lplace, 0
    .rept   \margin
    std     Y+.Lplace, NOTHING
    .set    .Lplace, .Lplace + 1
    .endr

.Lcancel\@:
    montgomery_column \margin, \top, \digits
    ldi     CONSTANT, 256 - .Linverse
    mul     COLUMN, CONSTANT
    mov     BYTE, PRODUCT_LOW           ; K[i] = -COLUMN / m mod 256
    std     Y+\margin, BYTE
    montgomery_product \lowest          ; the low byte is now 0
    montgomery_next_column
    dec     COLUMNS_LEFT
    breq    .Lcancelled\@
    rjmp    .Lcancel\@

.Lcancelled\@:
    ldi     COLUMNS_LEFT, \bytes
.Lkeep\@:
    montgomery_column \margin, \top, \digits
    std     Y+\margin, NOTHING         ; K has ended
    st      X+, COLUMN
    montgomery_next_column
    dec     COLUMNS_LEFT
    breq    .Ldone\@
    rjmp    .Lkeep\@
.Ldone\@:
.endm

.endif
