; The row and the block of hybrid multiplication with column width 5.
;
; A row multiplies five bytes of a by one byte of b. Five rows make a block, a 5 x 5 byte product,
; which is added to the ten-byte accumulator ACC0 to ACC9.
;
; mul overwrites the carry flag, so no carry chain can run across it. A row therefore does all its
; multiplications first, staging the products in registers, and then adds them in two chains: the
; five low bytes, and the five high bytes.
;
; The carry out of a chain is not rippled up the accumulator. A product is at most FF * FF = FE01,
; so its high byte can take one carry without overflowing: a "secure carry add". A carry waits in
; a buffer until a product comes by whose high byte has the right weight and is still untouched.
;
;     row   adds to bytes   takes in                      its carry, and where that waits
;      0       0 to 5                                     byte 6,  CARRY1
;      1       1 to 6                                     byte 7,  CARRY2
;      2       2 to 7       CARRY1 at 6                   byte 8,  CARRY1
;      3       3 to 8       CARRY2 at 7                   byte 9,  CARRY2
;      4       4 to 9       CARRY1 at 8, CARRY2 at 9      byte 10, CARRY3
;
; CARRY3 counts the carries of all the blocks in a column, and enters the next column at byte 5.

.include "lib/abi.inc"

.ifndef INT160_HYBRID5_INC
.set INT160_HYBRID5_INC, 1

.set HYBRID5_WIDTH, 5

; Names the registers. A block uses all 32: these, PRODUCT, and Y, which points into b.
.macro hybrid5_registers
    hybrid5_accumulator 2, 7
    .set    A0, 12                      ; five bytes of a, held for a whole block
    .set    A1, 13
    .set    A2, 14
    .set    A3, 15
    .set    A4, 16
    .set    B_BYTE, 17                  ; one byte of b, held for a row
    .set    STAGE0, 18                  ; four pairs; the fifth product stays in PRODUCT
    .set    STAGE1, 20
    .set    STAGE2, XL                  ; X and Z are free to be pointers between blocks
    .set    STAGE3, ZL
    .set    CARRY1, 22
    .set    CARRY2, 23
    .set    CARRY3, 24
    .set    MUL_ZERO, 25                ; stands in for ZERO, which mul overwrites
.endm

; Names the accumulator, given the first register of each half.
.macro hybrid5_accumulator low:req, high:req
    .set    .Llow_half, \low
    .set    .Lhigh_half, \high
    .set    ACC0, .Llow_half
    .set    ACC1, .Llow_half + 1
    .set    ACC2, .Llow_half + 2
    .set    ACC3, .Llow_half + 3
    .set    ACC4, .Llow_half + 4
    .set    ACC5, .Lhigh_half
    .set    ACC6, .Lhigh_half + 1
    .set    ACC7, .Lhigh_half + 2
    .set    ACC8, .Lhigh_half + 3
    .set    ACC9, .Lhigh_half + 4
.endm

; Adds (A4..A0) * Y[offset] to the six accumulator bytes c0 to c5.
; The row's own carry goes to the buffer `park`. The buffer `take`, if there is one, holds an
; earlier row's carry with the weight of c4.
.macro hybrid5_row offset:req, c0:req, c1:req, c2:req, c3:req, c4:req, c5:req, park:req, take
    ldd     B_BYTE, Y+\offset
    mul     A0, B_BYTE
    movw    STAGE0, PRODUCT
    mul     A1, B_BYTE
    movw    STAGE1, PRODUCT
    mul     A2, B_BYTE
    movw    STAGE2, PRODUCT
    mul     A3, B_BYTE
    movw    STAGE3, PRODUCT
    mul     A4, B_BYTE
    .ifnb   \take
    add     STAGE3+1, \take             ; secure carry add: the buffered carry re-enters
    .endif

    add     \c0, STAGE0                 ; the chain of low bytes
    adc     \c1, STAGE1
    adc     \c2, STAGE2
    adc     \c3, STAGE3
    adc     \c4, PRODUCT_LOW
    .if     \park != CARRY3
    adc     PRODUCT_HIGH, MUL_ZERO      ; secure carry add: at most FE + 1
    .else
    adc     PRODUCT_HIGH, CARRY2        ; no later row can take CARRY2, so two carries meet here
    adc     CARRY3, MUL_ZERO            ; and FE + 2 does overflow
    .endif

    add     \c1, STAGE0+1               ; the chain of high bytes
    adc     \c2, STAGE1+1
    adc     \c3, STAGE2+1
    adc     \c4, STAGE3+1
    adc     \c5, PRODUCT_HIGH
    .if     \park != CARRY3
    in      \park, SREG                 ; park the carry before the next mul destroys it
    andi    \park, CARRY_FLAG
    .else
    adc     CARRY3, MUL_ZERO            ; the block's carry waits for the next column
    .endif
.endm

; (CARRY3, ACC9..ACC0) += (A4..A0) * the five bytes at Y+offset.
.macro hybrid5_block offset=0
    hybrid5_row \offset+0, ACC0, ACC1, ACC2, ACC3, ACC4, ACC5, CARRY1
    hybrid5_row \offset+1, ACC1, ACC2, ACC3, ACC4, ACC5, ACC6, CARRY2
    hybrid5_row \offset+2, ACC2, ACC3, ACC4, ACC5, ACC6, ACC7, CARRY1, CARRY1
    hybrid5_row \offset+3, ACC3, ACC4, ACC5, ACC6, ACC7, ACC8, CARRY2, CARRY2
    hybrid5_row \offset+4, ACC4, ACC5, ACC6, ACC7, ACC8, ACC9, CARRY3, CARRY1
.endm

.endif
