; ed8191_fmul_schoolbook_nomul(r, a, b): r = a b in GF(8191^13), by shifts and additions alone.
;
; Values:   every coefficient of a, b and r is below p.
; Aliasing: r may be a or b.
; Timing:   variable. It branches on the bits of a, and on the sums that it makes from b.
;
; Without a multiplier, a[i] b[j] is the sum of 2^s b[j] over the set bits s of a[i]. The 169
; products share that work in three ways:
;
; - One bit of a[i] is tested once for all 13 coefficients of b. If set, it adds b as a whole row.
; - The 13 columns (see common.inc) stay in 26 registers, and are shifted instead of the products.
;   As 2 = t^13, bit s of a[i] stands for t^(13 s + i), so a is a string of 169 bits, one for each
;   power of t. Horner's rule goes up the string, and divides the sum by t at each position. That
;   halves one column and renames the rest. At the end it has divided by t^169 = 2^13 = 1.
; - Four neighbouring positions are added as one row, from a table of sums made from b (rows.inc).
;   Sliding that window along a (windows.inc) leaves about 34 rows to add, instead of 85.
;
; Halving also keeps the columns small, so they are reduced only at the end. Say that a column is
; at most 5p once halved. Its next halving is 13 positions on, and rows come at least 4 apart. Three
; rows bring it to 8p, which fits in 16 bits. A fourth can come only just before that halving, which
; takes the 17th bit from the carry flag and leaves at most (9p + p) / 2 = 5p.

.include "lib/chains.inc"
.include "ed8191/schoolbook/windows.inc"

.ifndef ED8191_SCHOOLBOOK_FMUL_NOMUL_S
.set ED8191_SCHOOLBOOK_FMUL_NOMUL_S, 1

; Names one of the 13 pairs. At position n, column k is in pair (n + k) mod 13.
.macro schoolbook_column pair:req
    .set    COLUMN, COLUMNS + 2 * ((\pair) % ED8191_M)
.endm

; Divides the sum by t: column 0 is halved modulo p, and becomes column 12. `shift` is lsr, or ror
; to take in a carry. Unlike mersenne_halve, this works in any pair.
.macro schoolbook_halve position:req, shift=lsr
    schoolbook_column \position
    \shift  COLUMN+1
    ror     COLUMN
    brcc    .Leven\@
    add     COLUMN+1, ONE_HALF
.Leven\@:
.endm

; Takes the next byte of the list. A gap falls through to the next position.
.macro schoolbook_step position:req
.Lschoolbook_step_\position:
    pop     ZL
    sbrs    ZL, SCHOOLBOOK_GAP_BIT
    rjmp    .Lschoolbook_window_\position
.Lschoolbook_gap_\position:
    schoolbook_halve \position
.endm

; Adds the row at Z, moves on four positions to `next`, and takes the next byte of the list.
; Another window falls through.
.macro schoolbook_window position:req, next:req
.Lschoolbook_window_\position:
    .if     \position == 0              ; position 169 is one of these
    sbrc    ZL, SCHOOLBOOK_END_BIT
    rjmp    .Lschoolbook_summed
    .endif
    .set    .Lk, ED8191_M
    .rept   ED8191_M            ; column 0 comes last, as only it can carry
    .set    .Lk, .Lk - 1
    schoolbook_column \position+.Lk
    ldd     BYTE, Z + 2 * .Lk
    add     COLUMN, BYTE
    ldd     BYTE, Z + 2 * .Lk + 1
    adc     COLUMN+1, BYTE
    .endr
    schoolbook_halve \position, ror
    schoolbook_halve \position+1
    schoolbook_halve \position+2
    schoolbook_halve \position+3
    pop     ZL
    sbrc    ZL, SCHOOLBOOK_GAP_BIT
    rjmp    .Lschoolbook_gap_\next
.endm

; Stores column k mod p at Z.
.macro schoolbook_store_column k:req
    schoolbook_column \k
    .if     COLUMN < 16                 ; out of reach of andi and sbci
    movw    XL, COLUMN
    .set    COLUMN, XL
    .endif
    mersenne_split COLUMN, EXCESS
    mersenne_join_below_p COLUMN, EXCESS
    st      Z+, COLUMN
    st      Z+, COLUMN+1
.endm

; Wherever the frame lies, it holds a multiple of 256 with the whole table above it.
.set SCHOOLBOOK_FRAME_BYTES, 255 + SCHOOLBOOK_TABLE_BYTES

routine ed8191_fmul_schoolbook_nomul
    schoolbook_begin
    open_frame SCHOOLBOOK_FRAME_BYTES
    push_pairs ARG1
    mov     ZH, YH
    inc     ZH                          ; the table's page, from here to the last row added
    movw    XL, ARG2
    movw    YL, ARG3

    .set    MINUSES, 2                  ; four pairs
    .set    PLUSES, 16                  ; four pairs
    .set    MODULUS, 24
    .set    HALF_P_HIGH, ZL             ; until the first entry is stored
    schoolbook_fill_rows

    .set    A_BYTES, 0                  ; all 26
    .set    ROW, XL
    .set    GAP, XH
    movw    YL, XL
    load_bytes A_BYTES, ED8191_ELEMENT_BYTES, Y
    schoolbook_push_windows

    .set    COLUMNS, 0                  ; 13 pairs
    .set    BYTE, XL
    .set    ONE_HALF, XH                ; the upper byte of (p + 1) / 2
    ldi     ONE_HALF, hi8((ED8191_P + 1) / 2)
    clear_bytes COLUMNS, 2
    .irp    pair, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12
    movw    COLUMNS + 2 * \pair, COLUMNS
    .endr

    ; Positions are counted modulo 13, so the first, -3, is 10.
    .irp    position, 10, 11, 12, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
    schoolbook_step \position
    .endr
    rjmp    .Lschoolbook_step_10

    schoolbook_window 0, 4
    schoolbook_window 4, 8
    schoolbook_window 8, 12
    schoolbook_window 12, 3
    schoolbook_window 3, 7
    schoolbook_window 7, 11
    schoolbook_window 11, 2
    schoolbook_window 2, 6
    schoolbook_window 6, 10
    schoolbook_window 10, 1
    schoolbook_window 1, 5
    schoolbook_window 5, 9
    schoolbook_window 9, 0
    rjmp    .Lschoolbook_window_0

.Lschoolbook_summed:
    .set    EXCESS, YL
    pop_pairs ZL
    .irp    k, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12
    schoolbook_store_column \k
    .endr

    in      YL, SPL
    in      YH, SPH
    close_frame SCHOOLBOOK_FRAME_BYTES
    schoolbook_end
end_routine ed8191_fmul_schoolbook_nomul

.endif
