/* r = a * b for numbers of BYTES bytes, in the ways that people write it. */
#include <stdint.h>
#include <string.h>

/* A row at a time, on limbs of any size. */
#define ROWS(name, limb, wide)                               \
  void name(limb *r, const limb *a, const limb *b) {         \
    enum { N = BYTES / sizeof(limb) };                       \
    for (uint8_t i = 0; i < N; i++) r[i] = 0;                \
    for (uint8_t i = 0; i < N; i++) {                        \
      limb carry = 0;                                        \
      for (uint8_t j = 0; j < N; j++) {                      \
        wide sum = (wide)a[i] * b[j] + r[i + j] + carry;     \
        r[i + j] = (limb)sum;                                \
        carry = sum >> 8 * sizeof(limb);                     \
      }                                                      \
      r[i + N] = carry;                                      \
    }                                                        \
  }

ROWS(rows8, uint8_t, uint16_t)
ROWS(rows16, uint16_t, uint32_t)
ROWS(rows32, uint32_t, uint64_t)

static void columns_of(uint8_t *r, const uint8_t *a, const uint8_t *b, uint8_t n) {
  uint32_t sum = 0;
  for (uint8_t k = 0; k < 2 * n; k++) {
    for (uint8_t i = k < n ? 0 : k - n + 1; i <= k && i < n; i++) sum += (uint16_t)a[i] * b[k - i];
    r[k] = sum;
    sum >>= 8;
  }
}

void columns(uint8_t *r, const uint8_t *a, const uint8_t *b) { columns_of(r, a, b, BYTES); }

/* d = |low - high|. Returns FF if high is the larger, and else 0. */
static uint8_t distance(uint8_t *d, const uint8_t *x) {
  int16_t sum = 0;
  for (uint8_t i = 0; i < BYTES / 2; i++) {
    sum += x[i] - x[BYTES / 2 + i];
    d[i] = sum;
    sum >>= 8;
  }
  uint8_t mask = sum;
  uint16_t carry = mask & 1;
  for (uint8_t i = 0; i < BYTES / 2; i++) {
    carry += (uint8_t)(d[i] ^ mask);
    d[i] = carry;
    carry >>= 8;
  }
  return mask;
}

void karatsuba(uint8_t *r, const uint8_t *a, const uint8_t *b) {
  enum { HALF = BYTES / 2 };
  uint8_t u[HALF], v[HALF], m[BYTES];
  columns_of(r, a, b, HALF);
  columns_of(r + BYTES, a + HALF, b + HALF, HALF);
  uint8_t mask = ~(distance(u, a) ^ distance(v, b));
  columns_of(m, u, v, HALF);
  uint16_t sum = mask & 1;
  for (uint8_t i = 0; i < BYTES; i++) {
    sum += (uint8_t)(m[i] ^ mask) + r[i] + r[BYTES + i];
    m[i] = sum;
    sum >>= 8;
  }
  uint8_t top = sum + mask;
  sum = 0;
  for (uint8_t i = 0; i < BYTES + HALF; i++) {
    sum += r[HALF + i] + (i < BYTES ? m[i] : i == BYTES ? top : 0);
    r[HALF + i] = sum;
    sum >>= 8;
  }
}
