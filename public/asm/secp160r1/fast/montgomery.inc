; Montgomery reduction, which divides by a power of 256 modulo m, for m = p or m = n.
;
; Adding a multiple of m changes nothing mod m. Byte by byte, choose the multiple K m that makes
; the low bytes of t zero; then drop them. With `count` bytes dropped the result is
;
;     (t + K m) / 256^count,      0 <= K < 256^count.
;
; The sum is formed a column at a time, and each byte of K takes the place of the byte of t that it
; cleared. Both moduli are 2^160 and a short remainder, so most of a column's products are absent.

.include "lib/abi.inc"
.include "lib/chains.inc"

.ifndef SECP160R1_MONTGOMERY_INC
.set SECP160R1_MONTGOMERY_INC, 1

.set MONTGOMERY_MARGIN, 20              ; scratch below t, for the bytes of K "before the first"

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

; Adds to column i its byte of t, and the products of the earlier bytes of K. Y is 20 below t[i].
.macro montgomery_column digits:vararg
    ldd     BYTE, Y+MONTGOMERY_MARGIN
    montgomery_product 1                ; t[i]
    ld      BYTE, Y
    montgomery_product 1                ; K[i - 20] 2^160
    .set    .Lplace, MONTGOMERY_MARGIN
    .irp    digit, \digits
    .set    .Lplace, .Lplace - 1
    .if     \digit
    ldd     BYTE, Y+.Lplace
    montgomery_product \digit
    .endif
    .endr
.endm

; COLUMN = floor(COLUMN / 256), keeping its sign. It is always below 2^20 in size.
.macro montgomery_next_column
    mov     COLUMN, COLUMN+1
    mov     COLUMN+1, COLUMN+2
    lsl     COLUMN+2
    sbc     COLUMN+2, COLUMN+2
    adiw    YL, 1
.endm

; The body of a subroutine for the modulus with these digits (see moduli.inc).
;
; Y points MONTGOMERY_MARGIN bytes below t, and r24 holds `count`. t has count + `bytes` bytes, in
; two's complement, and is destroyed. The low `bytes` bytes of the result go to X.
; Y ends count + `bytes` further on. Also changes r0, r1, r18 to r24 and X.
.macro montgomery_reduction bytes:req, lowest:req, digits:vararg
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
    .rept   MONTGOMERY_MARGIN
    std     Y+.Lplace, NOTHING
    .set    .Lplace, .Lplace + 1
    .endr

.Lcancel\@:
    montgomery_column \digits
    ldi     CONSTANT, 256 - .Linverse
    mul     COLUMN, CONSTANT
    mov     BYTE, PRODUCT_LOW           ; K[i] = -COLUMN / m mod 256
    std     Y+MONTGOMERY_MARGIN, BYTE
    montgomery_product \lowest          ; the low byte is now 0
    montgomery_next_column
    dec     COLUMNS_LEFT
    breq    .Lcancelled\@
    rjmp    .Lcancel\@

.Lcancelled\@:
    ldi     COLUMNS_LEFT, \bytes
.Lkeep\@:
    montgomery_column \digits
    std     Y+MONTGOMERY_MARGIN, NOTHING        ; K has ended
    st      X+, COLUMN
    montgomery_next_column
    dec     COLUMNS_LEFT
    breq    .Ldone\@
    rjmp    .Lkeep\@
.Ldone\@:
.endm

.endif
