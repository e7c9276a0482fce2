; The library's P-256, in the variant `small`.

.include "secp256r1/small/gmul.S"
.include "secp256r1/small/ecdh.S"
.include "secp256r1/small/sign.S"
.include "secp256r1/small/verify.S"
.include "arduino/p256.inc"

.ifndef ARDUINO_SMALL_P256_S
.set ARDUINO_SMALL_P256_S, 1

use_variant small
carrylab_p256_functions

.endif
