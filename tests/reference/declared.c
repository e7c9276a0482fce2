/* Field arithmetic for any modulus, with BYTES and MODULUS given on the command line. */
#include <stdint.h>

static const uint8_t p[BYTES] = {MODULUS};

#ifdef BINARY
/* Shift and add, from the top bit of b. DEGREE is not a multiple of 8. */
void fmul(uint8_t *r, const uint8_t *a, const uint8_t *b) {
  uint8_t t[BYTES];
  for (uint8_t j = 0; j < BYTES; j++) t[j] = 0;
  for (int16_t bit = DEGREE - 1 - FAULT; bit >= 0; bit--) {
    for (uint8_t j = BYTES; j-- > 0;) t[j] = t[j] << 1 | (j ? t[j - 1] >> 7 : 0);
    if (t[BYTES - 1] >> DEGREE % 8)
      for (uint8_t j = 0; j < BYTES; j++) t[j] ^= p[j];
    if (b[bit / 8] >> bit % 8 & 1)
      for (uint8_t j = 0; j < BYTES; j++) t[j] ^= a[j];
  }
  for (uint8_t j = 0; j < BYTES; j++) r[j] = t[j];
}
#else
static void add_row(uint8_t *t, const uint8_t *row, uint8_t factor) {
  uint16_t sum = 0;
  for (uint8_t j = 0; j < BYTES + 2; j++) {
    sum = (sum >> 8) + t[j] + (j < BYTES ? (uint16_t)row[j] * factor : 0);
    t[j] = sum;
  }
}

/* Montgomery's product, a byte at a time. INVERSE is -1/p modulo 256. */
void fmul(uint8_t *r, const uint8_t *a, const uint8_t *b) {
  uint8_t t[BYTES + 2];
  for (uint8_t j = 0; j < BYTES + 2; j++) t[j] = 0;
  for (uint8_t i = 0; i < BYTES; i++) {
    add_row(t, a, b[i]);
    add_row(t, p, t[0] * INVERSE);
    for (uint8_t j = 0; j < BYTES + 2; j++) t[j] = j <= BYTES ? t[j + 1] : 0;
  }
  uint8_t borrow = 0;
  for (uint8_t j = 0; j < BYTES; j++) {
    int16_t difference = t[j] - p[j] - borrow;
    r[j] = difference;
    borrow = difference < 0;
  }
  /* The fault subtracts p only from a sum that has overflowed. */
  if (!t[BYTES] && (FAULT || borrow))
    for (uint8_t j = 0; j < BYTES; j++) r[j] = t[j];
}
#endif
