; void int160_mul_operand_caching(uint8_t r[40], const uint8_t a[20], const uint8_t b[20]);
;
; r = a * b.
; Aliasing: a may be b; r must overlap neither.
; Timing:   constant. There is no branch.
;
; Operand caching, the method of Hutter and Wenger, "Fast Multi-Precision Multiplication for
; Public-Key Cryptography on Embedded Microprocessors".
;
; Product scanning handles carries well, but loads too much. Here ten bytes of each operand are
; cached in registers, and the columns are cut to ten products so that they need nothing else. From
; one column to the next, one cache stays as it is and the other trades a single byte:
;
;     part       columns     bytes of a               bytes of b
;     corner     10 to 28    10 to 19                 0 to 9
;     1           0 to 9     0 to 9                   0 to 9
;     2          10 to 19    0 to 9                   sliding up to 10 to 19
;     3          20 to 29    sliding up to 10 to 19   10 to 19
;     4          30 to 38    10 to 19                 10 to 19
;
; Parts 1 to 4 are one band of columns, which misses only the corner. So the corner is done first,
; and waits in r until the band passes and adds it in. int160/columns.inc has the steps.

.include "lib/abi.inc"
.include "lib/chains.inc"
.include "int160/columns.inc"

.ifndef INT160_MUL_OPERAND_CACHING_S
.set INT160_MUL_OPERAND_CACHING_S, 1

.set CACHE_BYTES, 10

; With PRODUCT, and X, Y and Z pointing at r, a and b, these are all 32 registers.
.set A_CACHE, 2                         ; a[i] is cached in A_CACHE + i mod 10
.set B_CACHE, 12                        ; and b[j] in B_CACHE + j mod 10
ring_registers 22, 3
.set MUL_ZERO, 25                       ; stands in for ZERO, which mul overwrites

; Sums the column's products, from the byte `first` of a to the byte `last`. All are in the caches.
.macro caching_column first:req, last:req
    .set    A_INDEX, \first
    .rept   \last - (\first) + 1
    .set    A_BYTE, A_CACHE + A_INDEX % CACHE_BYTES
    .set    B_BYTE, B_CACHE + (COLUMN - A_INDEX) % CACHE_BYTES
    column_product A_BYTE, B_BYTE
    .set    A_INDEX, A_INDEX + 1
    .endr
    column_end
.endm

; Starts a column with the corner's byte of the same weight, which is where X is about to store.
.macro caching_add_corner
    ring_bytes COLUMN, SUM_LOW, SUM_MIDDLE
    ld      TEMP, X
    add     SUM_LOW, TEMP
    adc     SUM_MIDDLE, MUL_ZERO        ; it holds only the last column's carries: at most 10
.endm

routine int160_mul_operand_caching
    push_saved
    push_pairs YL
    movw    XL, ARG1
    movw    YL, ARG2
    movw    ZL, ARG3
    clr     MUL_ZERO

    load_bytes A_CACHE, CACHE_BYTES, Y, 10
    load_bytes B_CACHE, CACHE_BYTES, Z
    adiw    XL, 10
    columns_begin 10, 28                ; the corner, into bytes 10 to 29 of r
    .rept   CACHE_BYTES
    caching_column 10, COLUMN
    .endr
    .rept   CACHE_BYTES - 1
    caching_column COLUMN-9, 19
    .endr

    load_bytes A_CACHE, CACHE_BYTES, Y  ; the cache of b is already right
    sbiw    XL, 30
    columns_begin 0, 38
    .rept   CACHE_BYTES                 ; part 1: the columns grow to ten products
    caching_column 0, COLUMN
    .endr
    .rept   CACHE_BYTES                 ; part 2: b[COLUMN] replaces b[COLUMN - 10]
    ldd     B_CACHE+COLUMN-10, Z+COLUMN
    caching_add_corner
    caching_column 0, 9
    .endr
    .rept   CACHE_BYTES                 ; part 3: a[COLUMN - 10] replaces a[COLUMN - 20]
    ldd     A_CACHE+COLUMN-20, Y+COLUMN-10
    caching_add_corner
    caching_column COLUMN-19, COLUMN-10
    .endr
    .rept   CACHE_BYTES - 1             ; part 4: the columns shrink
    caching_column COLUMN-19, 19
    .endr

    clr     ZERO
    pop_pairs YL
    pop_saved
    ret
end_routine int160_mul_operand_caching

.endif
