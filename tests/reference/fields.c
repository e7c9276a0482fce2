/* Field arithmetic on bytes, in the ways that libraries for small chips do it. */
#include <stdint.h>

static void product(uint8_t *t, const uint8_t *a, const uint8_t *b, uint8_t n) {
  for (uint8_t i = 0; i < n; i++) t[i] = 0;
  for (uint8_t i = 0; i < n; i++) {
    uint16_t sum = 0;
    for (uint8_t j = 0; j < n; j++) {
      sum = (sum >> 8) + (uint16_t)a[i] * b[j] + t[i + j];
      t[i + j] = sum;
    }
    t[i + n] = sum >> 8;
  }
}

/* r += small. Returns the carry. */
static uint8_t add_small(uint8_t *r, uint16_t small) {
  for (uint8_t i = 0; i < 32; i++) {
    small += r[i];
    r[i] = small;
    small >>= 8;
  }
  return small;
}

/* Modulo 2^255 - 19, to below 2^256: 2^256 is 38, and 2^255 is 19. */
void lazy_reduce(uint8_t *r, const uint8_t *t) {
  uint16_t sum = 0;
  for (uint8_t i = 0; i < 32; i++) {
    sum = (sum >> 8) + t[i] + 38 * t[32 + i];
    r[i] = sum;
  }
  r[31] &= 0x7f;
  add_small(r, 19 * (sum >> 7));
}

/* From below 2p to below p. If r + 19 reaches 2^255, a mask chooses that. */
static void freeze(uint8_t *r) {
  uint8_t t[32];
  for (uint8_t i = 0; i < 32; i++) t[i] = r[i];
  add_small(t, 19);
  uint8_t mask = -(t[31] >> 7);
  t[31] &= 0x7f;
  for (uint8_t i = 0; i < 32; i++) r[i] ^= mask & (r[i] ^ t[i]);
}

void reduce(uint8_t *r, const uint8_t *t) {
  lazy_reduce(r, t);
  freeze(r);
}

void fmul(uint8_t *r, const uint8_t *a, const uint8_t *b) {
  uint8_t t[64];
  product(t, a, b, 32);
  reduce(r, t);
}

static uint8_t add(uint8_t *r, const uint8_t *a, const uint8_t *b) {
  uint16_t sum = 0;
  for (uint8_t i = 0; i < 32; i++) {
    sum = (sum >> 8) + a[i] + b[i];
    r[i] = sum;
  }
  return sum >> 8;
}

void fadd(uint8_t *r, const uint8_t *a, const uint8_t *b) {
  add(r, a, b);
  freeze(r);
}

/* The second fold can carry only from a small sum, so it touches one byte. */
void lazy_fadd(uint8_t *r, const uint8_t *a, const uint8_t *b) {
  uint8_t again = add_small(r, 38 * add(r, a, b));
  r[0] += 38 * again;
}

/* A trial subtraction, and a choice by a mask and its complement. */
void fsub(uint8_t *r, const uint8_t *a, const uint8_t *b) {
  uint8_t t[32], borrow = 0;
  for (uint8_t i = 0; i < 32; i++) {
    uint16_t difference = a[i] - b[i] - borrow;
    r[i] = difference;
    borrow = difference >> 8 & 1;
  }
  uint8_t mask = -borrow;
  uint16_t sum = 0;
  for (uint8_t i = 0; i < 32; i++) {
    sum = (sum >> 8) + r[i] + (i == 0 ? 0xed : i == 31 ? 0x7f : 0xff);
    t[i] = sum;
  }
  for (uint8_t i = 0; i < 32; i++) r[i] = (r[i] & ~mask) | (t[i] & mask);
}

/* Modulo p = 2^64 - 59, with a comparison that stops at the first difference. */
static int8_t compare(const uint8_t *r) {
  for (int8_t i = 7; i >= 0; i--) {
    uint8_t p = i ? 0xff : 0xc5;
    if (r[i] != p) return r[i] > p ? 1 : -1;
  }
  return 0;
}

void branching_fadd(uint8_t *r, const uint8_t *a, const uint8_t *b) {
  uint16_t sum = 0;
  for (uint8_t i = 0; i < 8; i++) r[i] = sum = (sum >> 8) + a[i] + b[i];
  if (sum >> 8 || compare(r) >= 0) {
    sum = 59 << 8;
    for (uint8_t i = 0; i < 8; i++) r[i] = sum = (sum >> 8) + r[i];
  }
}
