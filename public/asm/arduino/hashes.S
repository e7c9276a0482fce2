; SHA-256 and SHA-512, as the library's functions. Carrylab.h has their contracts.

.include "arduino/wipe.S"
.include "sha2/sha256.S"
.include "sha2/sha512.S"

.ifndef ARDUINO_HASHES_S
.set ARDUINO_HASHES_S, 1

; Copies the digest of the context at Y to X, and clears the context.
.macro deliver_digest digest_bytes:req
    movw    ZL, YL
    ldi     ARG1, \digest_bytes
.Ldigest\@:
    ldd     TEMP, Z+SHA2_DIGEST
    adiw    ZL, 1
    st      X+, TEMP
    dec     ARG1
    brne    .Ldigest\@
    ldi     ARG1, SHA2_DIGEST + 3 * \digest_bytes
.Lclear\@:
    st      Y+, ZERO
    dec     ARG1
    brne    .Lclear\@
.endm

.macro hash_functions hash:req, digest_bytes:req
    .set    .Lcontext_bytes, SHA2_DIGEST + 3 * \digest_bytes
    .set    .Lcompression_bytes, 8 + 3 * \digest_bytes      ; its frame, and what is saved around it
    begin_places FRAME
    places  2, DIGEST_AT
    places  .Lcontext_bytes, CONTEXT

routine carrylab_\hash\()_init
    push_pairs YL
    movw    YL, ARG1
    call    \hash\()_begin
    pop_pairs YL
    ret
end_routine carrylab_\hash\()_init

subroutine carrylab_\hash\()_absorb
    open_workspace FRAME
    movw    YL, ARG1
    movw    XL, ARG2
    movw    ARG1, ARG3
    call    \hash\()_absorb
    close_workspace
    ret
end_routine carrylab_\hash\()_absorb

routine carrylab_\hash\()_update
    call_and_wipe carrylab_\hash\()_absorb, .Lcompression_bytes+18, calls=4
end_routine carrylab_\hash\()_update

subroutine carrylab_\hash\()_finish
    open_workspace CONTEXT
    store_bytes ARG1, 2, Y, DIGEST_AT
    movw    YL, ARG2
    call    \hash\()_finish
    find_place ZL
    load_bytes 0+XL, 2, Z, DIGEST_AT
    deliver_digest \digest_bytes
    close_workspace
    ret
end_routine carrylab_\hash\()_finish

routine carrylab_\hash\()_final
    call_and_wipe carrylab_\hash\()_finish, .Lcompression_bytes+25, calls=4
end_routine carrylab_\hash\()_final

subroutine carrylab_\hash\()_whole
    open_workspace NEXT_PLACE
    store_bytes ARG1, 2, Y, DIGEST_AT
    adiw    YL, CONTEXT
    call    \hash\()_begin
    movw    XL, ARG2
    movw    ARG1, ARG3
    call    \hash\()_absorb
    call    \hash\()_finish
    find_place ZL
    load_bytes 0+XL, 2, Z, DIGEST_AT
    deliver_digest \digest_bytes
    close_workspace
    ret
end_routine carrylab_\hash\()_whole

routine carrylab_\hash
    call_and_wipe carrylab_\hash\()_whole, .Lcontext_bytes+.Lcompression_bytes+25, calls=4
end_routine carrylab_\hash
.endm

hash_functions sha256, 32
hash_functions sha512, 64

.endif
