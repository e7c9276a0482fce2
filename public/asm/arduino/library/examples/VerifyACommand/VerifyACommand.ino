// The board switches its LED only for commands that its owner has signed, by Ed25519. It holds no
// secret, just the owner's public key.
//
// Open the Serial Monitor at 9600 baud, with "Newline". The board obeys one built-in command, and waits
// for yours. To become its owner, make a key on your computer, and put the bytes that this prints in
// `owner` below:
//
//   $ openssl genpkey -algorithm Ed25519 -out owner.pem
//   $ openssl pkey -in owner.pem -pubout -outform DER | tail -c 32 | xxd -i
//
// Upload the sketch again. It now refuses the built-in command. This prints a line to send:
//
//   $ printf '2 off' > command.txt
//   $ echo $(openssl pkeyutl -sign -inkey owner.pem -rawin -in command.txt | xxd -p -c 64) $(cat command.txt)
//
// Each command has a higher number than the last, so that one that was overheard cannot be sent again.
// A real program keeps that number in EEPROM, where it outlasts a reset.
#include <Carrylab.h>

// THE SECRET FOR THIS KEY IS NO SECRET. Put your own here.
const uint8_t owner[32] = {
  0x03, 0x75, 0x9f, 0xed, 0x07, 0x28, 0x79, 0x6d, 0xd0, 0x86, 0xf9, 0x24, 0xe7, 0xa2, 0x9f, 0x34,
  0xba, 0x22, 0x3f, 0xce, 0x5c, 0x87, 0x1f, 0x7d, 0xb7, 0x82, 0xa7, 0x37, 0xaa, 0x66, 0x76, 0xd8,
};

char command[32] = "1 on";
uint8_t sig[64] = {
  0xb9, 0x83, 0x27, 0x0b, 0x60, 0x7f, 0xaa, 0xa6, 0xf5, 0x83, 0xea, 0x06, 0x12, 0x15, 0x6a, 0xea,
  0x7d, 0x3c, 0xcc, 0xbb, 0x4c, 0x6d, 0x29, 0xb4, 0xb6, 0x22, 0x0a, 0x3c, 0xdf, 0xec, 0xc3, 0xb9,
  0xb1, 0x04, 0x1e, 0x3e, 0x28, 0x24, 0x23, 0x76, 0xb5, 0xd7, 0x1d, 0xe1, 0xea, 0xf1, 0x4a, 0xfb,
  0x46, 0x72, 0x9c, 0x4f, 0xa5, 0x33, 0x0d, 0x94, 0xbd, 0x17, 0x12, 0xba, 0xac, 0xc9, 0xaf, 0x0a,
};

unsigned long lastNumber = 0;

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

// Reads the rest of the line, and says whether it fitted.
bool readCommand() {
  size_t length = 0;
  for (int c; (c = Serial.read()) != '\n' && c != '\r';) {
    if (c >= 0 && length < sizeof command) command[length++] = c;
  }
  if (length == sizeof command) return false;
  command[length] = 0;
  return true;
}

void obey() {
  unsigned long start = millis();
  uint8_t valid = carrylab_ed25519_verify(sig, owner, command, strlen(command));
  unsigned long time = millis() - start;

  char *words;
  unsigned long number = strtoul(command, &words, 10);
  if (!valid) {
    Serial.println(F("Refused: the owner did not sign that."));
  } else if (number <= lastNumber) {
    Serial.println(F("Refused: that command is old."));
  } else {
    lastNumber = number;
    digitalWrite(LED_BUILTIN, strcmp(words, " on") == 0);
    Serial.print(F("Obeyed: "));
    Serial.println(command);
  }
  Serial.print(F("Milliseconds: "));
  Serial.println(time);
}

void setup() {
  pinMode(LED_BUILTIN, OUTPUT);
  Serial.begin(9600);
  while (!Serial) {}
  obey();
}

void loop() {
  Serial.println(F("Send a signature as 128 hex digits, a space, and the command."));
  if (readHex(sig, sizeof sig) && readCommand()) obey();
}
