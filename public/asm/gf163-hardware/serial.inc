; Drives a serial GF(2^m) multiplier, which a stock ATmega128 lacks. The bit-serial, the digit-4 and
; the flexible one have the same registers, at addresses that the ATmega128 reserves.
;
; The CPU sends three addresses. The multiplier fetches a and b by itself, multiplies and reduces,
; and stores c, all through a second port of the SRAM, so the CPU is free to work meanwhile. In
; clocks, from the first cycle of the first sts:
;
;                   handshake   load a   load b   multiply   store c   in all
;     bit-serial       87         21       21       163        21       313
;     digit-4          88         21       21        42        21       193
;
; So c may be a or b. Until the multiplier is done, do not change a or b, nor rely on c.

.include "lib/operands.inc"

.ifndef GF163_HARDWARE_SERIAL_INC
.set GF163_HARDWARE_SERIAL_INC, 1

.set GFMUL_A, 0xE8                      ; addresses, to be written in this order, low byte first
.set GFMUL_B, 0xEA
.set GFMUL_C, 0xEC
.set GFMUL_STATUS, 0xEE
.set GFMUL_BUSY, 0                      ; its one bit
.set GFMUL_DEGREE, 0xF0                 ; the flexible one only: m, which clears the modulus,
.set GFMUL_MODULUS, 0xF1                ; and then the bytes of f - x^m, the lowest first

.macro gfmul_send port:req, pair:req
    sts     \port, \pair
    sts     \port+1, 1+\pair
.endm

; Starts c = a*b, given the register pairs that point to them. 12 cycles; changes nothing.
.macro gfmul_start c:req, a:req, b:req
    gfmul_send GFMUL_A, \a
    gfmul_send GFMUL_B, \b
    gfmul_send GFMUL_C, \c
.endm

; Polls, every 5 cycles, until c is stored. It ends 4 to 8 cycles after that, or takes 4 if the
; multiplier is idle. The time does not depend on the operands. Changes TEMP, and no flags.
.macro gfmul_wait
.Lpoll\@:
    lds     TEMP, GFMUL_STATUS
    sbrc    TEMP, GFMUL_BUSY
    rjmp    .Lpoll\@
.endm

; c = a*b, from start to end.
.macro gfmul_run c:req, a:req, b:req
    gfmul_start \c, \a, \b
    nop                                 ; saves 4 cycles: a poll now falls just after clock 313 or 193
    gfmul_wait
.endm

; Gives the flexible multiplier the modulus x^degree + rest, where rest is below 2^32. It holds
; until it is set again. Changes `scratch`, which is at r16 or above.
.macro gfmul_set_modulus degree:req, rest:req, scratch=COUNTER
    ldi     \scratch, \degree
    sts     GFMUL_DEGREE, \scratch
    .irp    shift, 0, 8, 16, 24
    .if     (\rest) >> \shift
    ldi     \scratch, lo8((\rest) >> \shift)
    sts     GFMUL_MODULUS, \scratch
    .endif
    .endr
.endm

.endif
