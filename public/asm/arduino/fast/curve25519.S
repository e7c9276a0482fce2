; The library's X25519 and Ed25519, in the variant `fast`.

.include "x25519/fast/ecdh.S"
.include "x25519/fast/gmul.S"
.include "ed25519/fast/keygen.S"
.include "ed25519/fast/sign.S"
.include "ed25519/fast/verify.S"
.include "arduino/curve25519.inc"

.ifndef ARDUINO_FAST_CURVE25519_S
.set ARDUINO_FAST_CURVE25519_S, 1

use_variant fast
carrylab_curve25519_functions

.endif
