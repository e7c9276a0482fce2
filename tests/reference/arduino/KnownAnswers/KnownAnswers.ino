// Calls the library on what OpenSSL has put in given.h, and prints each result in hex.
// That file also says which curves to take, as an Uno cannot hold all three.
#include "given.h"

#include <Carrylab.h>

void show(const __FlashStringHelper *label, const uint8_t *bytes, size_t length) {
  Serial.print(label);
  Serial.print(F(": "));
  for (size_t i = 0; i < length; i++) {
    Serial.print(bytes[i] >> 4, HEX);
    Serial.print(bytes[i] & 15, HEX);
  }
  Serial.println();
}

void showVerdict(const __FlashStringHelper *label, uint8_t verdict) { show(label, &verdict, 1); }

uint8_t message[] = "open the valve";
uint8_t secret[32], first[72], second[72], third[64];

#define TAKE(buffer, given) memcpy_P(buffer, given, sizeof given)

void curve25519() {
  TAKE(secret, X25519_SECRET);
  carrylab_x25519_public(first, secret);
  show(F("x25519 public"), first, 32);
  TAKE(second, X25519_PEER);
  if (carrylab_x25519(first, secret, second)) show(F("x25519 shared"), first, 32);

  TAKE(secret, ED25519_SEED);
  carrylab_ed25519_keypair(first, secret);
  show(F("ed25519 public"), first + 32, 32);
  carrylab_ed25519_sign(second, first, message, sizeof message - 1);
  show(F("ed25519 signature"), second, 64);
  TAKE(first, ED25519_PEER);
  TAKE(second, ED25519_SIGNATURE);
  showVerdict(F("ed25519 valid"), carrylab_ed25519_verify(second, first, message, sizeof message - 1));
  showVerdict(F("ed25519 altered"), carrylab_ed25519_verify(second, first, message, sizeof message));
}

void p256() {
  TAKE(secret, P256_SECRET);
  if (carrylab_p256_public(first, secret)) show(F("p256 public"), first, 65);
  if (carrylab_p256_public_compressed(first, secret)) show(F("p256 compressed"), first, 33);
  TAKE(second, P256_PEER);
  if (carrylab_p256_ecdh(first, secret, second, sizeof P256_PEER)) show(F("p256 shared"), first, 32);

  carrylab_sha256(first, message, sizeof message - 1);
  if (carrylab_p256_sign(third, secret, first))
    show(F("p256 signature"), second, carrylab_p256_signature_to_der(second, third));
  TAKE(second, P256_SIGNATURE);
  if (!carrylab_p256_signature_from_der(third, second, sizeof P256_SIGNATURE)) return;
  TAKE(second, P256_PEER);
  showVerdict(F("p256 valid"), carrylab_p256_verify(third, second, sizeof P256_PEER, first));
  first[0] ^= 1;
  showVerdict(F("p256 altered"), carrylab_p256_verify(third, second, sizeof P256_PEER, first));
}

void setup() {
  Serial.begin(115200);
  if (WITH_CURVE25519) curve25519();
  if (WITH_P256) p256();
  Serial.println(F("Done"));
}

void loop() {}
