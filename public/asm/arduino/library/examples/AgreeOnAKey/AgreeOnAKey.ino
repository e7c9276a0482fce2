// The board and your computer each send a public key, and both reach the same secret, by X25519.
//
// Open the Serial Monitor at 9600 baud, with "Newline". The board prints its public key, and shows a
// first agreement with a built-in key. Then it waits for yours. On your computer, this makes a key and
// prints the line to send:
//
//   $ openssl genpkey -algorithm X25519 -out computer.pem
//   $ openssl pkey -in computer.pem -pubout -outform DER | tail -c 32 | xxd -p -c 32
//
// With BOARD set to the board's public key, this prints the same secret as the board:
//
//   $ echo 302a300506032b656e032100$BOARD | xxd -r -p > board.der
//   $ openssl pkeyutl -derive -inkey computer.pem -peerform DER -peerkey board.der | xxd -p -c 32 -u
//
// A real program never prints the secret. It hashes it, as with carrylab_sha256, into a cipher's key.
// It also makes sure whose public key it has got, or somebody in between can pose as the other side.
#include <Carrylab.h>

// EVERYBODY HAS THIS SECRET. Give each board its own, from "openssl rand 32 | xxd -i".
const uint8_t secret[32] = {
  0x85, 0x91, 0x69, 0xb3, 0x81, 0x85, 0x78, 0x0d, 0xaa, 0x54, 0x97, 0x98, 0x3f, 0xf2, 0x0d, 0x29,
  0x94, 0x39, 0x00, 0x58, 0xd8, 0xa7, 0x1f, 0x28, 0x47, 0xac, 0x78, 0x46, 0xf9, 0x70, 0x97, 0x1e,
};

uint8_t peer[32] = {
  0x54, 0x31, 0xc6, 0x7a, 0x66, 0x3c, 0xe3, 0x01, 0x11, 0xcc, 0x59, 0x4f, 0xef, 0x05, 0x8b, 0x13,
  0x1d, 0xcc, 0xca, 0xdb, 0xb2, 0x3c, 0xbc, 0x33, 0x2f, 0x38, 0xfb, 0x0a, 0x81, 0xe0, 0xa8, 0x1e,
};

void printHex(const __FlashStringHelper *label, const uint8_t *bytes, size_t length) {
  Serial.print(label);
  for (size_t i = 0; i < length; i++) {
    Serial.print(bytes[i] >> 4, HEX);
    Serial.print(bytes[i] & 15, HEX);
  }
  Serial.println();
}

// Reads hex digits until a character that is none, and says whether they filled the buffer exactly.
bool readHex(uint8_t *bytes, size_t length) {
  for (size_t digits = 0;; digits++) {
    int c;
    do c = Serial.read();
    while (c < 0 || (digits == 0 && isspace(c)));
    if (!isxdigit(c)) return digits == 2 * length;
    uint8_t value = isdigit(c) ? c - '0' : tolower(c) - 'a' + 10;
    if (digits < 2 * length) bytes[digits / 2] = bytes[digits / 2] << 4 | value;
  }
}

void agree() {
  uint8_t shared[32];
  unsigned long start = millis();
  uint8_t accepted = carrylab_x25519(shared, secret, peer);
  unsigned long time = millis() - start;
  if (!accepted) {
    Serial.println(F("Refused: that key would give a secret that anyone knows."));
    return;
  }
  printHex(F("Shared secret: "), shared, sizeof shared);
  Serial.print(F("Milliseconds: "));
  Serial.println(time);
}

void setup() {
  Serial.begin(9600);
  while (!Serial) {}
  uint8_t pub[32];
  carrylab_x25519_public(pub, secret);
  printHex(F("Public key: "), pub, sizeof pub);
  agree();
}

void loop() {
  Serial.println(F("Send a public key, as 64 hex digits."));
  if (readHex(peer, sizeof peer)) agree();
}
