; Field operations as statements, on the places of a workspace (lib/workspace.inc).

.include "lib/variants.inc"
.include "int256/numbers.S"
.include "f25519/butterfly-kernel.S"
.include "f25519/normalise.S"
.include "f25519/sub-kernel.S"

.ifndef F25519_PLACES_INC
.set F25519_PLACES_INC, 1

.macro f25519_mul result:req, left:req, right:req
    call_variant_kernel f25519_mul_kernel, \result, \left, \right
.endm

.macro f25519_sqr result:req, value:req
    call_variant_kernel f25519_sqr_kernel, \result, \value
.endm

; Whoever uses this includes its kernel.
.macro f25519_add result:req, left:req, right:req
    call_kernel f25519_add_kernel, \result, \left, \right
.endm

.macro f25519_sub result:req, left:req, right:req
    call_kernel f25519_sub_kernel, \result, \left, \right
.endm

.macro f25519_butterfly sum:req, difference:req, left:req, right:req
    point_at \sum, \left, \right
    movw    ARG2, ARG1
    add_to_pair ARG2, (\difference)-(\sum)
    call    f25519_butterfly_kernel
.endm

; Brings a place that is below 2p to below p.
.macro f25519_normalise_at place:req
    find_place ZL, \place
    call    f25519_normalise
.endm

; For a place below 2p. Whoever uses this provides its kernel.
.macro f25519_invert place:req
    f25519_normalise_at \place
    call_variant_kernel f25519_inv_kernel, \place, \place
.endm

; Sets the Z flag if a place that is below 2p is 0 mod p.
.macro f25519_test place:req
    f25519_normalise_at \place
    movw    XL, ZL
    call    int256_test
.endm

; RFC 7748 and RFC 8032 make a secret scalar of any 32 bytes: bit 254 is its top one, and it is a
; multiple of the cofactor 8. Changes Z and ARG1.
.macro f25519_clamp place:req
    find_place ZL, \place
    ld      ARG1, Z
    andi    ARG1, ~7
    st      Z, ARG1
    ldd     ARG1, Z+F25519_BYTES-1
    andi    ARG1, 0x7F
    ori     ARG1, 0x40
    std     Z+F25519_BYTES-1, ARG1
.endm

; Clears bit 255 of the element that ends just below X, and leaves that bit in the T flag.
.macro f25519_drop_top_bit
    ld      INT256_BYTE, -X
    bst     INT256_BYTE, 7
    andi    INT256_BYTE, 0x7F
    st      X+, INT256_BYTE
.endm

.endif
