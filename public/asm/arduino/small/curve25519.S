; The library's X25519 and Ed25519, in the variant `small`.

.include "x25519/small/ecdh.S"
.include "ed25519/small/keygen.S"
.include "ed25519/small/sign.S"
.include "ed25519/small/verify.S"
.include "arduino/curve25519.inc"

.ifndef ARDUINO_SMALL_CURVE25519_S
.set ARDUINO_SMALL_CURVE25519_S, 1

use_variant small
carrylab_curve25519_functions

.endif
