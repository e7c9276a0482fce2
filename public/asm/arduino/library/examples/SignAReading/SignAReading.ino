// The board signs what it measures, so that anyone with its public key can tell that a reading is its
// own. It uses ECDSA on P-256 with SHA-256, which nearly every server can check.
//
// Open the Serial Monitor at 9600 baud. The board prints its public key, and then a signed reading of
// pin A0 every five seconds. On your computer, with BOARD, READING and SIGNATURE set to what it has
// printed, this says "Verified OK":
//
//   $ echo 3059301306072a8648ce3d020106082a8648ce3d030107034200$BOARD | xxd -r -p > board.der
//   $ echo $SIGNATURE | xxd -r -p > signature.der
//   $ printf %s "$READING" | openssl dgst -sha256 -verify board.der -keyform DER -signature signature.der
//
// Each reading has a number, so that an old one cannot pass for new. A real program keeps that number
// in EEPROM, where it outlasts a reset.
#include <Carrylab.h>

// EVERYBODY HAS THIS SECRET. Give each board its own, from "openssl rand 32 | xxd -i".
const uint8_t secret[32] = {
  0xca, 0x73, 0xf6, 0x10, 0x34, 0xaf, 0xc2, 0x6d, 0x96, 0xc8, 0x5c, 0x0d, 0x22, 0x85, 0xe1, 0xf0,
  0x8b, 0x28, 0x3b, 0x89, 0x14, 0x26, 0xce, 0xf8, 0xc0, 0x5e, 0xda, 0x5b, 0xf3, 0xe1, 0x2d, 0xdf,
};

unsigned long readings = 0;

void printHex(const __FlashStringHelper *label, const uint8_t *bytes, size_t length) {
  Serial.print(label);
  for (size_t i = 0; i < length; i++) {
    Serial.print(bytes[i] >> 4, HEX);
    Serial.print(bytes[i] & 15, HEX);
  }
  Serial.println();
}

void setup() {
  Serial.begin(9600);
  while (!Serial) {}
  uint8_t pub[65];
  if (carrylab_p256_public(pub, secret)) printHex(F("Public key: "), pub, sizeof pub);
  else Serial.println(F("That secret is no key. Make another."));
}

void loop() {
  char reading[24];
  ultoa(++readings, reading, 10);
  strcat(reading, ",");
  itoa(analogRead(A0), reading + strlen(reading), 10);

  uint8_t digest[32], sig[64], der[72];
  unsigned long start = millis();
  carrylab_sha256(digest, reading, strlen(reading));
  uint8_t signedIt = carrylab_p256_sign(sig, secret, digest);
  unsigned long time = millis() - start;

  if (signedIt) {
    Serial.print(F("Reading: "));
    Serial.println(reading);
    printHex(F("Signature: "), der, carrylab_p256_signature_to_der(der, sig));
    Serial.print(F("Milliseconds: "));
    Serial.println(time);
  }
  delay(5000);
}
