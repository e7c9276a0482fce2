; P-256, as the library's functions. Carrylab.h has their contracts. Each copies its inputs to its
; frame, lowest byte first, and writes its output last. So any of a call's buffers may overlap.

.include "arduino/byte-order.S"
.include "arduino/nonce.S"
.include "arduino/wipe.S"
.include "secp256r1/decompress.inc"
.include "secp256r1/scalar-range.S"

.ifndef ARDUINO_P256_INC
.set ARDUINO_P256_INC, 1

.set SEC1_EVEN, 0x02                    ; the first byte of a point. 03 is for an odd y
.set SEC1_WHOLE, 0x04
.set NO_SAVED, LAST_SAVED + 1           ; for a frame whose code changes none of r2 to r17

.macro carrylab_p256_places calls:req
    begin_places FRAME, \calls
    places  2, FIRST_AT, SECOND_AT, THIRD_AT, FOURTH_AT
    places  INT256_BYTES, POINT_X, POINT_Y, SCALAR
.endm

; The point = the one in SEC 1's form at Z, whose length is in r24:r25. For a bad length or first
; byte it is all zeros. Neither that nor an x without a y passes the routines' check of a point.
.macro carrylab_p256_read_point_code
    provide secp256r1_decompress
    carrylab_p256_places calls=1
in_variant subroutine, carrylab_p256_read_point
    find_place XL, POINT_X
    sbiw    ARG1, 1 + INT256_BYTES
    breq    .Lcompressed\@
    sbiw    ARG1, INT256_BYTES
    brne    .Lno_point\@
    ld      ARG2, Z+
    cpi     ARG2, SEC1_WHOLE
    brne    .Lno_point\@
    call    int256_reverse
    jmp     int256_reverse

.Lcompressed\@:
    ld      ARG2, Z+
    subi    ARG2, SEC1_EVEN
    cpi     ARG2, 2
    brsh    .Lno_point\@
    movw    ARG1, XL
    call    int256_reverse
    in_variant jmp, secp256r1_decompress

.Lno_point\@:
    ldi     INT256_BYTE, 0
    call    int256_set
    jmp     int256_set
in_variant end_routine, carrylab_p256_read_point
.endm

.macro carrylab_p256_make_public_code form:req
    carrylab_p256_places calls=0
in_public_variant subroutine, carrylab_p256_make_\form
    keep_arguments NEXT_PLACE, 2, first=NO_SAVED
    take_reversed SCALAR, SECOND_AT
    find_place XL, SCALAR
    call    secp256r1_scalar_in_range
    brne    .Lin_range\@
    int256_set_place SCALAR, 0          ; which gives a point of all zeros
.Lin_range\@:
    find_place ARG1, POINT_X
    find_place ARG2, SCALAR
    in_public_variant call, secp256r1_gmul

    find_place XL, SCALAR
    call    int256_test
    ldi     ARG1, 0
    ldi     ARG2, 0
    breq    .Lwrite\@
    ldi     ARG1, 1
    .ifc    \form, whole
    ldi     ARG2, SEC1_WHOLE
    .else
    ldd     ARG2, Y+POINT_Y
    andi    ARG2, 1
    ori     ARG2, SEC1_EVEN
    .endif
.Lwrite\@:
    load_bytes 0+XL, 2, Y, FIRST_AT
    st      X+, ARG2
    find_place ZL, POINT_X
    call    int256_reverse
    .ifc    \form, whole
    call    int256_reverse
    .endif
    close_workspace y_is_sp=1
    ret
in_public_variant end_routine, carrylab_p256_make_\form
.endm

.macro carrylab_p256_agree_code
    carrylab_p256_places calls=0
in_public_variant subroutine, carrylab_p256_agree
    keep_arguments NEXT_PLACE, 2, first=NO_SAVED
    movw    ZL, ARG3
    movw    ARG1, ARG3-2
    in_variant call, carrylab_p256_read_point
    take_reversed SCALAR, SECOND_AT
    find_place ARG1, SCALAR
    movw    ARG2, ARG1
    find_place ARG3, POINT_X
    in_public_variant call, secp256r1_ecdh
    give_reversed FIRST_AT, SCALAR
    close_workspace y_is_sp=1
    ret
in_public_variant end_routine, carrylab_p256_agree
.endm

.macro carrylab_p256_verify_code
    carrylab_p256_places calls=0
    places  INT256_BYTES, SIG_R, SIG_S
in_public_variant routine, carrylab_p256_verify
    keep_arguments NEXT_PLACE, 4, first=NO_SAVED
    movw    ZL, ARG2
    movw    ARG1, ARG3
    in_variant call, carrylab_p256_read_point
    take_reversed SCALAR, FOURTH_AT
    take_reversed SIG_R, FIRST_AT
    call    int256_reverse
    find_place ARG1, POINT_X
    find_place ARG2, SCALAR
    find_place ARG3, SIG_R
    in_public_variant call, secp256r1_verify
    close_workspace y_is_sp=1
    ret
in_public_variant end_routine, carrylab_p256_verify
.endm

; The routine refuses a nonce that is not below n, and one that makes r or s 0. The RFC then draws
; another, which happens about once in 2^32 signatures.
.macro carrylab_p256_derive_and_sign_code
    nonce_places calls=0
    .set    SIG_R, CONTEXT              ; no hash is under way while these are wanted
    .set    SECRET, CONTEXT + 2 * INT256_BYTES
    .set    NONCE, INNER_HASH
    places  INT256_BYTES, DIGEST
in_public_variant subroutine, carrylab_p256_derive_and_sign
    keep_arguments NEXT_PLACE, 3
    take_reversed SECRET, SECRET_AT
    find_place XL, SECRET
    secp256r1_require_scalar .Lrefuse\@
    int256_take NONCE_SECRET, SECRET_AT
    take_reversed DIGEST, DIGEST_AT
    find_place XL, DIGEST
    ldi     ARG1, 0
    int256_reduce_once secp256r1_order, ARG1
    find_place XL, NONCE_DIGEST
    find_place ZL, DIGEST
    call    int256_reverse
    nonce_begin

.Ldraw\@:
    nonce_next_value
    find_place XL, NONCE
    find_place ZL, NONCE_V
    call    int256_reverse
    take_reversed SECRET, SECRET_AT
    find_place ARG1, SIG_R
    find_place ARG2, SECRET
    find_place ARG3, DIGEST
    .set    ARG4, ARG3 - 2
    find_place ARG4, NONCE
    in_public_variant call, secp256r1_sign
    sbrc    ARG1, 0
    rjmp    .Lreturn\@
    nonce_rekey 0, INT256_BYTES+1
    rjmp    .Ldraw\@

.Lrefuse\@:
    int256_set_place SIG_R, 0
    call    int256_set
    ldi     ARG1, 0
.Lreturn\@:
    give_reversed SIG_AT, SIG_R
    call    int256_reverse
    close_workspace y_is_sp=1
    ret
in_public_variant end_routine, carrylab_p256_derive_and_sign
.endm

.macro carrylab_p256_functions
    provide carrylab_p256_read_point
    carrylab_p256_make_public_code whole
    carrylab_p256_make_public_code compressed
    carrylab_p256_agree_code
    carrylab_p256_derive_and_sign_code
    carrylab_p256_verify_code
    secp256r1_places calls=0
    .set    .Lagree_depth, ABOVE_MULTIPLES + 439   ; the table of multiples differs by variant

    wiping_function carrylab_p256_public, carrylab_p256_make_whole, 710, calls=7, has_result=1
    wiping_function carrylab_p256_public_compressed, carrylab_p256_make_compressed, 710, 7, 1
    wiping_function carrylab_p256_ecdh, carrylab_p256_agree, .Lagree_depth, calls=7, has_result=1
    wiping_function carrylab_p256_sign, carrylab_p256_derive_and_sign, 922, calls=7, has_result=1
.endm

.endif
