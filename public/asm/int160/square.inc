; The three half-size squares of a 160-bit square, by one level of subtractive Karatsuba.
;
; With W = 2^80, a^2 = (1 + W) S + M W, where S = low(a)^2 + high(a)^2 W and
; M = -(low(a) - high(a))^2. int160/recombine.inc joins them.
;
; In a square, each product of two different bytes comes twice. So sum those once, double the sum,
; and add the diagonal, the bytes' own squares. For a number of two chunks, the sum to be doubled is
;
;     triangle(x0) + x0 x1 B + triangle(x1) B^2
;
; where a triangle is the ten products of two different bytes of one chunk. That leaves so few
; products that a second level of Karatsuba would spend on additions all that it saved.

.include "int160/chunks.inc"
.include "int160/block.inc"
.include "int160/recombine.inc"

.ifndef INT160_SQUARE_INC
.set INT160_SQUARE_INC, 1

; How a triangle ends: the six products without x[0], which make high[1] to high[3].
.macro square_triangle_end low, high, x
    mul     \x+2, \x+4
    movw    \high+1, PRODUCT
    mul     \x+1, \x+4
    movw    HELD, PRODUCT
    mul     \x+1, \x+2
    add     \low+3, PRODUCT_LOW
    adc     \low+4, PRODUCT_HIGH
    adc     \high, HELD
    adc     \high+1, HELD+1
    adc     \high+2, NIL                ; a product's high byte, so it has room
    mul     \x+2, \x+3
    movw    HELD, PRODUCT
    mul     \x+1, \x+3
    add     \low+4, PRODUCT_LOW
    adc     HELD, PRODUCT_HIGH
    adc     HELD+1, NIL                 ; likewise
    clr     \high+3
    mul     \x+3, \x+4
    add     \high, HELD
    adc     \high+1, HELD+1
    adc     \high+2, PRODUCT_LOW
    adc     \high+3, PRODUCT_HIGH
.endm

; Bytes 1 to 8 of the registers from `low`, which is even, = triangle(x). Changes Y.
.macro square_triangle low:req, x:req
    mul     \x, \x+2
    movw    \low+2, PRODUCT
    mul     \x, \x+4
    movw    \low+4, PRODUCT
    mul     \x, \x+1
    mov     \low+1, PRODUCT_LOW
    add     \low+2, PRODUCT_HIGH
    adc     \low+3, NIL
    mul     \x, \x+3
    add     \low+3, PRODUCT_LOW
    adc     \low+4, PRODUCT_HIGH
    adc     \low+5, NIL
    square_triangle_end \low, \low+CHUNK, \x
.endm

; low + high * B = low + triangle(x), where `high` is odd. The sum is below 2^72, and high[4] is
; not written. Changes Y.
.macro square_add_triangle low:req, high:req, x:req
    clr     \high
    mul     \x, \x+2
    movw    HELD, PRODUCT
    mul     \x, \x+4
    add     \low+2, HELD
    adc     \low+3, HELD+1
    adc     \low+4, PRODUCT_LOW
    adc     \high, PRODUCT_HIGH
    mul     \x, \x+1
    movw    HELD, PRODUCT
    mul     \x, \x+3
    add     \low+1, HELD
    adc     \low+2, HELD+1
    adc     \low+3, PRODUCT_LOW
    adc     \low+4, PRODUCT_HIGH
    adc     \high, NIL
    square_triangle_end \low, \high, \x
.endm

; Doubles two chunks, from byte `first` up. The bit that drops out is left in the carry flag.
.macro square_double low:req, high:req, first=0
    chain   add, adc, \low+\first, \low+\first, CHUNK-\first
    chain   adc, adc, \high, \high, CHUNK
.endm

; Adds the diagonal of x to two chunks, and leaves the carry in the flag. Changes Y and PENDING.
; With empty=1, low[0] holds nothing yet. The register `owed`, if given, is added too. It is at most
; 3, and the low byte of a square is at most F9, so the two add without a carry.
.macro square_add_diagonal low:req, high:req, x:req, owed, empty=0
    mul     \x+1, \x+1
    movw    HELD, PRODUCT
    mul     \x, \x
    .ifnb   \owed
    add     PRODUCT_LOW, \owed
    .endif
    .if     \empty
    mov     \low, PRODUCT_LOW
    add     \low+1, PRODUCT_HIGH
    .else
    add     \low, PRODUCT_LOW
    adc     \low+1, PRODUCT_HIGH
    .endif
    adc     \low+2, HELD
    adc     HELD+1, NIL                 ; mul would destroy the carry, so a high byte takes it
    mul     \x+2, \x+2
    add     \low+3, HELD+1
    adc     \low+4, PRODUCT_LOW
    adc     PRODUCT_HIGH, NIL           ; likewise
    mov     PENDING, PRODUCT_HIGH
    mul     \x+3, \x+3
    movw    HELD, PRODUCT
    mul     \x+4, \x+4
    add     \high, PENDING
    adc     \high+1, HELD
    adc     \high+2, HELD+1
    adc     \high+3, PRODUCT_LOW
    adc     \high+4, PRODUCT_HIGH
.endm

; Begins the square of x0 + x1 B. The ten registers from `low` = its low half, and `next` = what is
; summed so far of the next chunk, not yet doubled. After doubling, that chunk is owed CARRIES.
.macro square_low_half low:req, next:req, x0:req, x1:req
    square_triangle \low, \x0
    clr     \low+HALF-1
    block_accumulate \low+CHUNK, \next, \x0, \x1
    clr     CARRIES
    square_double \low, \low+CHUNK, 1
    adc     CARRIES, NIL
    square_add_diagonal \low, \low+CHUNK, \x0, empty=1
    adc     CARRIES, NIL
.endm

; Completes the top two chunks of a square, of which x is the top chunk. CARRIES is what they are
; owed. Nothing is carried out, as the whole square fits.
.macro square_high_half low:req, high:req, x:req
    square_add_triangle \low, \high, \x
    clr     \high+4
    square_double \low, \high
    square_add_diagonal \low, \high, \x, owed=CARRIES
.endm

; Puts away s0 to s5, and leaves a1 in chunk E, a2 in A and a3 in C. The top of low(a)^2 overlaps
; the bottom of high(a)^2, in s2 and s3, so these are summed first and doubled together.
.macro square_both_halves
    push_slot SLOT_A, YL, 2
    load_bytes CHUNK_D, HALF, Y
    square_low_half CHUNK_A, CHUNK_C, CHUNK_D, CHUNK_E
    recombine_keep s0=CHUNK_A, s1=CHUNK_B
    push_slot SLOT_OWED, CARRIES, 1

    fetch_pointer Z, SLOT_A
    load_bytes CHUNK_A, CHUNK, Z, 2*CHUNK
    square_add_triangle CHUNK_C, CHUNK_D, CHUNK_E                       ; of a1
    square_add_triangle CHUNK_C, CHUNK_B, CHUNK_A                       ; of a2
    clr     CHUNK_D+4
    chain   add, adc, CHUNK_D, CHUNK_B, CHUNK-1
    adc     CHUNK_D+4, NIL
    movw    YL, ZL
    block_accumulate_from_memory CHUNK_D, CHUNK_B, CHUNK_A, 3*CHUNK     ; a2 a3

    pop_slot SLOT_OWED, PENDING, 1
    clr     CARRIES
    square_double CHUNK_C, CHUNK_D
    adc     CARRIES, NIL
    square_add_diagonal CHUNK_C, CHUNK_D, CHUNK_E, owed=PENDING         ; of a1
    adc     CARRIES, NIL
    square_add_diagonal CHUNK_C, CHUNK_D, CHUNK_A                       ; of a2
    adc     CARRIES, NIL
    push_slot SLOT_S2, CHUNK_C
    push_slot SLOT_S3, CHUNK_D

    fetch_pointer Y, SLOT_A
    load_bytes CHUNK_C, CHUNK, Y, 3*CHUNK
    square_high_half CHUNK_B, CHUNK_D, CHUNK_C
    push_slot SLOT_S4, CHUNK_B
    push_slot SLOT_S5, CHUNK_D
.endm

; Chunks C, D, A and B, in that order, = (low(a) - high(a))^2.
.macro square_difference
    fetch_pointer Y, SLOT_A
    load_bytes CHUNK_B, CHUNK, Y
    chain   sub, sbc, CHUNK_B, CHUNK_A, CHUNK
    chain   sbc, sbc, CHUNK_E, CHUNK_C, CHUNK
    make_absolute CHUNK_B, CHUNK_E, TEMP
    square_low_half CHUNK_C, CHUNK_A, CHUNK_B, CHUNK_E
    square_high_half CHUNK_A, CHUNK_B, CHUNK_E
.endm

; Leaves S and |M| as int160/recombine.inc wants them. Takes the pointer to the result in ARG1 and
; to a in Y, and changes every register.
.macro square_parts low_half_in_result=0
    chunks_begin
    recombine_begin CHUNK_C, CHUNK_A, \low_half_in_result
    .set    PENDING, ZL
    .set    CARRIES, ZH
    square_both_halves
    square_difference
.endm

.endif
