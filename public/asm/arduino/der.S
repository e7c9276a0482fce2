; ECDSA signatures on P-256, to and from DER. Carrylab.h has their contracts. All here is public.
;
; DER has the tag 30 and a length, and then for each of r and s the tag 02, a length, and the number
; in as few bytes as keep its first bit 0.

.include "arduino/byte-order.S"

.ifndef ARDUINO_DER_S
.set ARDUINO_DER_S, 1

.set SEQUENCE_TAG, 0x30
.set INTEGER_TAG, 0x02
.set BYTE, 19
.set LENGTH, 21                         ; of the present number
.set NUMBERS_LEFT, 22
.set REMAINING, 23                      ; of the DER

begin_places FRAME
places  2, OUTPUT_AT
places  INT256_BYTES, SIG_R, SIG_S

routine carrylab_p256_signature_to_der
    keep_arguments NEXT_PLACE, 1, first=LAST_SAVED+1
    movw    ZL, ARG2
    find_place XL, SIG_R
    call    int256_copy
    call    int256_copy
    find_place ZL, SIG_R
    movw    XL, ARG1
    ldi     BYTE, SEQUENCE_TAG
    st      X+, BYTE
    adiw    XL, 1                       ; its length comes last
    ldi     NUMBERS_LEFT, 2

.Lto_der_number:
    ldi     LENGTH, INT256_BYTES + 1
.Lto_der_skip:
    ld      TEMP, Z+
    dec     LENGTH
    cpi     LENGTH, 1
    breq    .Lto_der_header
    tst     TEMP
    breq    .Lto_der_skip
.Lto_der_header:
    ldi     BYTE, INTEGER_TAG
    st      X+, BYTE
    mov     BYTE, LENGTH
    sbrc    TEMP, 7
    inc     BYTE
    st      X+, BYTE
    sbrc    TEMP, 7
    st      X+, ZERO
    sbiw    ZL, 1
.Lto_der_copy:
    ld      TEMP, Z+
    st      X+, TEMP
    dec     LENGTH
    brne    .Lto_der_copy
    dec     NUMBERS_LEFT
    brne    .Lto_der_number

    movw    ZL, ARG1
    mov     ARG1, XL
    sub     ARG1, ZL
    subi    ARG1, 2
    std     Z+1, ARG1
    subi    ARG1, -2
    close_workspace y_is_sp=1
    ret
end_routine carrylab_p256_signature_to_der

; A length is always checked against what remains before a byte is read.
routine carrylab_p256_signature_from_der
    keep_arguments NEXT_PLACE, 1, first=LAST_SAVED+1
    movw    ZL, ARG2
    cpse    ARG3+1, ZERO
    rjmp    .Lfrom_der_refuse
    mov     REMAINING, ARG3
    subi    REMAINING, 2
    brlo    .Lfrom_der_refuse
    ld      BYTE, Z+
    ld      TEMP, Z+
    cpi     BYTE, SEQUENCE_TAG
    cpc     TEMP, REMAINING
    brne    .Lfrom_der_refuse
    find_place XL, SIG_R
    ldi     NUMBERS_LEFT, 2

.Lfrom_der_number:
    subi    REMAINING, 2
    brlo    .Lfrom_der_refuse
    ld      BYTE, Z+
    cpi     BYTE, INTEGER_TAG
    brne    .Lfrom_der_refuse
    ld      LENGTH, Z+
    sub     REMAINING, LENGTH
    brlo    .Lfrom_der_refuse
    cpi     LENGTH, 1
    brlo    .Lfrom_der_refuse
    ld      BYTE, Z
    breq    .Lfrom_der_sign             ; a lone byte may be 0
    tst     BYTE
    brne    .Lfrom_der_sign
    adiw    ZL, 1                       ; otherwise a first 0 must be needed for the sign
    dec     LENGTH
    ld      BYTE, Z
    com     BYTE
.Lfrom_der_sign:
    sbrc    BYTE, 7
    rjmp    .Lfrom_der_refuse
    cpi     LENGTH, INT256_BYTES + 1
    brsh    .Lfrom_der_refuse

    ldi     INT256_LEFT, INT256_BYTES
.Lfrom_der_copy:
    clr     TEMP
    cp      LENGTH, INT256_LEFT
    brlo    .Lfrom_der_store
    ld      TEMP, Z+
.Lfrom_der_store:
    st      X+, TEMP
    dec     INT256_LEFT
    brne    .Lfrom_der_copy
    dec     NUMBERS_LEFT
    brne    .Lfrom_der_number
    ldi     ARG1, 1
    tst     REMAINING
    breq    .Lfrom_der_return

.Lfrom_der_refuse:
    int256_set_place SIG_R, 0
    call    int256_set
    ldi     ARG1, 0
.Lfrom_der_return:
    int256_give OUTPUT_AT, 0, SIG_R
    call    int256_copy
    close_workspace y_is_sp=1
    ret
end_routine carrylab_p256_signature_from_der

.endif
