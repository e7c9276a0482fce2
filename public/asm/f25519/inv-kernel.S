; f25519_inv_kernel: r at r24:r25, a at Y. Called only from assembly.
;
; r = 1/a mod p, or 0 for a = 0. Both are below p.
; Changes:  every register and flag. r1 need not be zero.
; Aliasing: r may be a.
; Timing:   constant.
;
; 600 divsteps (lib/divsteps/batches.inc) find v = 2^600 / a. Then Montgomery's reduction takes the
; 2^600 out: it chooses K below 2^600, a byte at a time, so that the low 75 bytes of v + K p are
; zero. Each byte of K takes the place of the byte of v that it cleared.
;
; As -2^600 < v <= 2^600, the result (v + K p) / 2^600 is above -1, and at most p. It could be p
; only for a = 0, but then v = K = 0.

.include "lib/divsteps/apply.inc"
.include "lib/divsteps/batches.inc"
.include "lib/divsteps/matrix.inc"
.include "f25519/field.inc"

.ifndef F25519_INV_KERNEL_S
.set F25519_INV_KERNEL_S, 1

divstep_sizes bits=255, batches=40
divstep_matrix_routines f25519
divstep_apply_routine f25519
divsteps_routine f25519

.set BYTES_LEFT, 16
.set BYTE, 17
.set COLUMN, 18                         ; three bytes, signed
.set NINETEEN, 21
.set NINETEENTH, 22                     ; 1/19 mod 256
.set TOP_BIT, 23
.set NIL, 24

; Stores `count` bytes of F = p that are all `value`, each followed by the next byte of G = a from
; X.
.macro f25519_interleave count:req, value:req
    ldi     BYTE, \value
    ldi     BYTES_LEFT, \count
.Linterleave\@:
    ld      TEMP, X+
    st      Z+, BYTE
    st      Z+, TEMP
    dec     BYTES_LEFT
    brne    .Linterleave\@
.endm

.macro f25519_store_zeros count:req
    ldi     BYTES_LEFT, \count
.Lzeros\@:
    st      Z+, NIL
    dec     BYTES_LEFT
    brne    .Lzeros\@
.endm

; Adds v[i] to column i, and K[i - 31] times the 2^255 of p. Z is at K[i - 31], and moves on.
.macro f25519_begin_column
    ldd     BYTE, Z+SCALED_INVERSE
    add     COLUMN, BYTE
    continue_chain adc, COLUMN+1, 2, NIL
    ld      BYTE, Z+
    mul     BYTE, TOP_BIT
    chain   add, adc, COLUMN, PRODUCT, 2
    adc     COLUMN+2, NIL
.endm

; Keeps `digit` as K[i], and shifts COLUMN down by a byte, with its sign.
.macro f25519_end_column digit:req
    std     Z+SCALED_INVERSE-1, \digit
    mov     COLUMN, COLUMN+1
    mov     COLUMN+1, COLUMN+2
    lsl     COLUMN+2
    sbc     COLUMN+2, COLUMN+2
.endm

subroutine f25519_inv_kernel
    push_pairs ARG1
    movw    XL, YL
    open_frame DIVSTEP_WORKSPACE
    adiw    YL, FRAME
    movw    ZL, YL
    f25519_interleave 1, 0xED
    f25519_interleave F25519_BYTES-2, 0xFF
    f25519_interleave 1, 0x7F
    clr     NIL
    f25519_store_zeros 2*(DIVSTEP_WINDOW-F25519_BYTES)
    call    f25519_divsteps

    clr     NIL
    movw    ZL, YL
    f25519_store_zeros SCALED_INVERSE   ; the bytes of K before its first
    movw    ZL, YL
    clear_bytes COLUMN, 3
    ldi     NINETEEN, 19
    ldi     NINETEENTH, 27
    ldi     TOP_BIT, 0x80
    ldi     BYTES_LEFT, SCALED_INVERSE_SHIFT
.Lf25519_cancel:
    f25519_begin_column
    mul     COLUMN, NINETEENTH
    mov     BYTE, PRODUCT_LOW           ; K[i], whose product with the -19 of p clears the low byte
    mul     BYTE, NINETEEN
    chain   sub, sbc, COLUMN, PRODUCT, 2
    sbc     COLUMN+2, NIL
    f25519_end_column BYTE
    dec     BYTES_LEFT
    brne    .Lf25519_cancel

    add_to_pair YL, DIVSTEP_WORKSPACE
    ld      XL, Y+                      ; r, as pushed above
    ld      XH, Y
    ldi     BYTES_LEFT, F25519_BYTES
.Lf25519_keep:
    f25519_begin_column
    st      X+, COLUMN
    f25519_end_column NIL               ; K has ended
    dec     BYTES_LEFT
    brne    .Lf25519_keep
    set_stack_pointer                   ; drops the frame and the pointer
    ret
end_routine f25519_inv_kernel

.endif
