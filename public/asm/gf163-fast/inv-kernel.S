; gf163_inv_kernel: r at r24:r25, a at Y. Called only from assembly.
;
; r = 1/a mod f, or 0 for a = 0.
; Changes:  every register and flag. r1 need not be zero.
; Stack:    at most 350 bytes, with its return address.
; Aliasing: r may be a; r is written last.
; Timing:   depends on a.
;
; Euclid's binary algorithm has four long variables, and the registers hold one. So it is done in
; two halves, each with one variable in registers and one in memory.
;
; Forwards, from u = a and v = f: if u is odd, add v to it, and keep the shorter of the two as v;
; then divide u by x. A byte on the stack records each step. It ends with u = 0 and v = 1.
;
; Backwards, popping the steps: keep g and h such that g * u + h * v = 1 mod f, for the u and v of
; that step. They begin as 0 and 1, which is what u and v left in their places. At the first step
; u = a and v = f, so g is the inverse.

.include "gf163-fast/element.inc"

.ifndef GF163_INV_KERNEL_S
.set GF163_INV_KERNEL_S, 1

.set INV_U, 2                           ; r2 to r22; v is in the frame
.set INV_G, INV_U                       ; and so is h
.set INV_STEP, 23
.set INV_U_DEGREE, 24                   ; upper bounds, which cost less to keep than true degrees
.set INV_V_DEGREE, 25
.set INV_HALF_F, 24                     ; backwards: byte 0 of f/x

.set INV_HALVED, 0                      ; the kinds of step
.set INV_ADDED, 1
.set INV_SWAPPED, 2
.set INV_NO_MORE, 3

; (registers, frame) = (registers + frame, registers).
.macro gf163_add_and_swap bytes:req
    .set    .Lbyte, 0
    .rept   \bytes
    ldd     TEMP, Y+FRAME+.Lbyte
    std     Y+FRAME+.Lbyte, INV_U+.Lbyte
    eor     INV_U+.Lbyte, TEMP
    .set    .Lbyte, .Lbyte + 1
    .endr
.endm

; Steps forwards on `bytes` bytes, until u and v both fit in `fewer`. Jumps to `done` once u = 0.
.macro gf163_euclid_steps bytes:req, fewer:req, done:req
    rjmp    .Lstep\@
.Lswap\@:
    gf163_add_and_swap \bytes
    mov     TEMP, INV_U_DEGREE
    mov     INV_U_DEGREE, INV_V_DEGREE
    mov     INV_V_DEGREE, TEMP
    ldi     INV_STEP, INV_SWAPPED
    rjmp    .Lhalve\@
.Lodd\@:
    cp      INV_U_DEGREE, INV_V_DEGREE
    brsh    .Ladd\@
    rjmp    .Lswap\@
.Ladd\@:
    chain_memory eor, eor, INV_U, \bytes, Y, FRAME
    ldi     INV_STEP, INV_ADDED
    rjmp    .Lhalve\@
.Lstep\@:
    sbrc    INV_U, 0
    rjmp    .Lodd\@
    ldi     INV_STEP, INV_HALVED
.Lhalve\@:
    push    INV_STEP
    shift_right INV_U, \bytes
    subi    INV_U_DEGREE, 1
    .if     \fewer
    brcc    .Lmore\@
    rjmp    \done
.Lmore\@:
    cpi     INV_U_DEGREE, 8 * \fewer
    brsh    .Lstep\@
    cpi     INV_V_DEGREE, 8 * \fewer
    brsh    .Lstep\@
    .else
    brcc    .Lstep\@
    rjmp    \done
    .endif
.endm

subroutine gf163_inv_kernel
    movw    XL, ARG1
    load_bytes INV_U, GF163_FAST_BYTES, Y
    clr     ZERO
    ldi     INV_STEP, GF163_FAST_F_HIGH ; v = f
    push    INV_STEP
    .rept   GF163_FAST_BYTES - 2
    push    ZERO
    .endr
    ldi     INV_STEP, GF163_FAST_F_LOW
    push    INV_STEP
    in      YL, SPL
    in      YH, SPH
    ldi     INV_STEP, INV_NO_MORE
    push    INV_STEP
    ldi     INV_U_DEGREE, 162
    ldi     INV_V_DEGREE, 163

    gf163_euclid_steps 21, 16, .Lgf163_backwards
    gf163_euclid_steps 16, 11, .Lgf163_backwards
    gf163_euclid_steps 11, 6, .Lgf163_backwards
    gf163_euclid_steps 6, 0, .Lgf163_backwards

.Lgf163_undo_swap:                      ; (g, h) = (g + h, g)
    gf163_add_and_swap GF163_FAST_BYTES
    rjmp    .Lgf163_undo
.Lgf163_undo_add:                       ; h = g + h
    .set    .Lbyte, 0
    .rept   GF163_FAST_BYTES
    ldd     TEMP, Y+FRAME+.Lbyte
    eor     TEMP, INV_G+.Lbyte
    std     Y+FRAME+.Lbyte, TEMP
    .set    .Lbyte, .Lbyte + 1
    .endr
    rjmp    .Lgf163_undo

.Lgf163_backwards:
    ldi     INV_HALF_F, GF163_FAST_F_LOW >> 1
.Lgf163_undo:
    pop     INV_STEP
    cpi     INV_STEP, INV_NO_MORE
    breq    .Lgf163_inverted
    shift_right INV_G, GF163_FAST_BYTES ; g = g/x, or (g + f)/x if it was odd
    brcc    .Lgf163_halved
    eor     INV_G, INV_HALF_F
    ori     INV_G+20, GF163_FAST_F_HIGH >> 1
.Lgf163_halved:
    cpi     INV_STEP, INV_ADDED
    brlo    .Lgf163_undo
    brne    .Lgf163_was_swapped
    rjmp    .Lgf163_undo_add
.Lgf163_was_swapped:
    rjmp    .Lgf163_undo_swap

.Lgf163_inverted:
    movw    ZL, XL
    store_bytes INV_G, GF163_FAST_BYTES, Z
    close_frame GF163_FAST_BYTES
    ret
end_routine gf163_inv_kernel

.endif
