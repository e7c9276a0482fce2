; The library's P-256, in the variant `fast`.

.include "secp256r1/fast/gmul.S"
.include "secp256r1/fast/ecdh.S"
.include "secp256r1/fast/sign.S"
.include "secp256r1/fast/verify.S"
.include "arduino/p256.inc"

.ifndef ARDUINO_FAST_P256_S
.set ARDUINO_FAST_P256_S, 1

use_variant fast
carrylab_p256_functions

.endif
