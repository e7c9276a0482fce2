; void int160_mul_hybrid5_looped(uint8_t r[40], const uint8_t a[20], const uint8_t b[20]);
;
; r = a * b.
; Aliasing: a may be b; r must overlap neither.
; Timing:   constant. The only branches count the loops.
;
; Hybrid multiplication with column width 5, rolled up into loops as proposed in Uhsadel,
; "Comparison of Low-Power Public Key Cryptography on MICAz 8-Bit Micro Controller", section 5.3.4.
; The block of int160/hybrid5.inc appears once, and runs sixteen times.
;
; Within a column, Z walks up the chunks of a while Y walks down those of b. The columns have 1, 2,
; 3, 4, 3, 2 and 1 blocks, and the T flag is set once they stop growing.
;
; The block uses all 32 registers, so the counters and two of the pointers wait on the stack while
; it runs. And a loop cannot rename registers, so the accumulator really moves between columns.

.include "lib/abi.inc"
.include "lib/chains.inc"
.include "int160/hybrid5.inc"

.ifndef INT160_MUL_HYBRID5_LOOPED_S
.set INT160_MUL_HYBRID5_LOOPED_S, 1

hybrid5_registers
.set SPAN, STAGE0                       ; the bytes of a in this column: 5, 10, 15 or 20
.set BYTES_LEFT, STAGE0 + 1             ; those of them not yet multiplied

; The accumulator is rearranged for movw, so that pairs begin at ACC0, ACC2, ACC5 and ACC7.
; CARRY3 and MUL_ZERO are a pair too, which clears two bytes at once whenever CARRY3 is 0.
.set ACC4, 10
.set ACC5, 6
.set ACC6, 7
.set ACC7, 8
.set ACC8, 9

; Stores five bytes of the result at X, and moves X on.
.macro hybrid5_looped_store bytes:vararg
    .irp    byte, \bytes
    st      X+, \byte
    .endr
.endm

; Takes Z back down a, and Y back up b, by SPAN bytes.
.macro hybrid5_looped_rewind
    sub     ZL, SPAN
    sbc     ZH, MUL_ZERO
    add     YL, SPAN
    adc     YH, MUL_ZERO
.endm

routine int160_mul_hybrid5_looped
    push_saved
    push_pairs YL
    movw    XL, ARG1
    movw    ZL, ARG2
    movw    YL, ARG3
    clr     MUL_ZERO
    clr     CARRY3
    movw    ACC0, CARRY3
    movw    ACC2, CARRY3
    clr     ACC4
    ldi     SPAN, HYBRID5_WIDTH
    clt

.Lhybrid5_looped_column:
    movw    ACC5, CARRY3                ; byte 10 of the old column is byte 5 of the new; ACC6 = 0
    clr     CARRY3
    movw    ACC7, CARRY3
    clr     ACC9
    push_pairs XL
    push    SPAN
    mov     BYTES_LEFT, SPAN

.Lhybrid5_looped_block:
    .irp    byte, A0, A1, A2, A3, A4
    ld      \byte, Z+
    .endr
    push_pairs ZL
    push    BYTES_LEFT
    hybrid5_block
    pop     BYTES_LEFT
    pop_pairs ZL
    subi    BYTES_LEFT, HYBRID5_WIDTH
    breq    .Lhybrid5_looped_store
    sbiw    YL, HYBRID5_WIDTH
    rjmp    .Lhybrid5_looped_block

.Lhybrid5_looped_store:
    pop     SPAN
    pop_pairs XL
    hybrid5_looped_store ACC0, ACC1, ACC2, ACC3, ACC4
    movw    ACC0, ACC5                  ; the high half becomes the low half
    movw    ACC2, ACC7
    mov     ACC4, ACC9
    brts    .Lhybrid5_looped_shrink
    hybrid5_looped_rewind               ; to the first chunk of a, and the next chunk of b
    subi    SPAN, -HYBRID5_WIDTH
    bst     SPAN, 4                     ; only the longest span, 20, has this bit
    rjmp    .Lhybrid5_looped_column

.Lhybrid5_looped_shrink:
    subi    SPAN, HYBRID5_WIDTH
    breq    .Lhybrid5_looped_done
    hybrid5_looped_rewind               ; to the last SPAN bytes of a, and the last chunk of b
    rjmp    .Lhybrid5_looped_column

.Lhybrid5_looped_done:
    hybrid5_looped_store ACC0, ACC1, ACC2, ACC3, ACC4       ; a * b < 2^320, so CARRY3 is 0
    clr     ZERO
    pop_pairs YL
    pop_saved
    ret
end_routine int160_mul_hybrid5_looped

.endif
