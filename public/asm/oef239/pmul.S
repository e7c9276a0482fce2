; void oef239_pmul_paper(uint8_t q[34], const uint8_t k[17], const uint8_t p[34]);
;
; q = k * p, for any k. Points are affine: x, y, with all zeros for infinity. p must be on the curve
; or be infinity; that is not checked.
; Aliasing: q may overlap either input, as it is written last.
; Timing:   variable. Only a 1 bit costs an addition, so the sequence of calls spells out k.
;
; The left-to-right binary method, as in Kumar's thesis, section 3.5.2. (X1, Y1) is p times the bits
; of k read so far. An inversion costs under five multiplications here, so points stay affine.

.include "oef239/add.S"
.include "oef239/double.S"

.ifndef OEF239_PMUL_S
.set OEF239_PMUL_S, 1

.set OEF239_SCALAR_BYTES, 17

.set BITS, 24                           ; a byte's unread bits, next one on top, then a marker 1
.set INDEX, 25

routine oef239_pmul_paper
    oef239_open_workspace
    store_bytes ARG2, 2, Y, SCALAR_AT
    oef239_fetch_point X2, ARG3
    fill_operand (YL<<8)+X1, OEF239_POINT_BYTES             ; (X1, Y1) = infinity
    ldi     INDEX, OEF239_SCALAR_BYTES - 1

.Loef239_pmul_byte:
    std     Y+BYTES_UNREAD, INDEX
    ldd     ZL, Y+SCALAR_AT
    ldd     ZH, Y+SCALAR_AT+1
    clr     ZERO
    add     ZL, INDEX
    adc     ZH, ZERO
    ld      BITS, Z
    sec                                 ; the marker
    rol     BITS
.Loef239_pmul_bit:                      ; the bit is in the carry flag
    std     Y+BITS_UNREAD, BITS
    brcs    .Loef239_pmul_one           ; this branch is what gives k away
    oef239_jump_if_zero Y1, .Loef239_pmul_next              ; leading zeros need no doubling
    call    oef239_double               ; (X1, Y1) = 2 (X1, Y1)
    rjmp    .Loef239_pmul_next
.Loef239_pmul_one:
    oef239_jump_if_zero Y1, .Loef239_pmul_add
    call    oef239_double               ; (X1, Y1) = 2 (X1, Y1)
.Loef239_pmul_add:
    call    oef239_add                  ; (X1, Y1) = (X1, Y1) + P
.Loef239_pmul_next:
    recall  BITS, BITS_UNREAD
    lsl     BITS
    brne    .Loef239_pmul_bit           ; until the marker drops out
    ldd     INDEX, Y+BYTES_UNREAD
    subi    INDEX, 1
    brcc    .Loef239_pmul_byte

    oef239_output_point
    close_workspace
    ret
end_routine oef239_pmul_paper

.endif
