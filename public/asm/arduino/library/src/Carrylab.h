/* X25519, Ed25519, P-256 and SHA-2 for AVR boards, in assembly.
 *
 * Keys, points, digests and signatures are the bytes that travel, as OpenSSL has them. Every buffer is
 * in RAM, not in PROGMEM. A call's buffers may overlap, but for a hash's context.
 *
 * A function that can refuse returns 1 or 0, and zeroes its output on 0. Always check it.
 *
 * THIS LIBRARY MAKES NO RANDOM NUMBERS. A secret must come from a true random source: make it on a
 * computer and store it on the board, or read it from a hardware generator. random(), millis() and
 * analogRead() are not such sources.
 *
 * No function's time depends on a secret, and each wipes its secrets from the stack and the registers
 * before it returns. Your own buffers are yours to wipe. None defends against power analysis or
 * induced faults. No function keeps any state or needs interrupts off. */
#ifndef CARRYLAB_ARDUINO_H
#define CARRYLAB_ARDUINO_H

#include "carrylab-chips.h"

#include <stddef.h>
#include <stdint.h>

/* The curves come in two variants. A board with 256 KB of flash, such as the Mega, gets the fast one,
 * and any other the small one. To choose, #define CARRYLAB_SMALL or CARRYLAB_FAST above this file's
 * #include, in each file that calls the library. */
#if defined(CARRYLAB_SMALL) && defined(CARRYLAB_FAST)
#error "Carrylab: define CARRYLAB_SMALL or CARRYLAB_FAST, but not both."
#elif defined(CARRYLAB_SMALL)
#define CARRYLAB_CHOSEN(name) __asm__(#name "_small")
#elif defined(CARRYLAB_FAST)
#define CARRYLAB_CHOSEN(name) __asm__(#name "_fast")
#else
#define CARRYLAB_CHOSEN(name)
#endif

#define CARRYLAB_CHECK __attribute__((warn_unused_result))

#ifdef __cplusplus
extern "C" {
#endif

/* ---- X25519 (RFC 7748). A secret is any 32 random bytes. ---- */

void carrylab_x25519_public(uint8_t pub[32], const uint8_t secret[32])
    CARRYLAB_CHOSEN(carrylab_x25519_public);

/* Refuses a peer's key of small order. Hash the result before you use it as a key. */
uint8_t carrylab_x25519(uint8_t shared[32], const uint8_t secret[32], const uint8_t peer[32])
    CARRYLAB_CHOSEN(carrylab_x25519) CARRYLAB_CHECK;

/* ---- Ed25519 (RFC 8032). A seed is any 32 random bytes. ---- */

/* key = the seed, then the public key. So key + 32 is what others verify with. */
void carrylab_ed25519_keypair(uint8_t key[64], const uint8_t seed[32])
    CARRYLAB_CHOSEN(carrylab_ed25519_keypair);

/* The key must be just what keypair gave, and the message must not change during the call. Either
 * slip can give the seed away. */
void carrylab_ed25519_sign(uint8_t sig[64], const uint8_t key[64], const void *message, size_t length)
    CARRYLAB_CHOSEN(carrylab_ed25519_sign);

/* 1 if the signature is valid. Refuses encodings that are not canonical, and a key of small order. */
uint8_t carrylab_ed25519_verify(const uint8_t sig[64], const uint8_t pub[32], const void *message,
                                size_t length) CARRYLAB_CHOSEN(carrylab_ed25519_verify) CARRYLAB_CHECK;

/* ---- P-256. A secret is 32 random bytes, highest first, and is refused if it is 0 or not below the
 * order of the curve. A public key is a SEC 1 point: 04, x and y in 65 bytes, or 02 or 03 and x in 33.
 * Any other length, and a point that is not on the curve, is refused. ---- */

uint8_t carrylab_p256_public(uint8_t pub[65], const uint8_t secret[32])
    CARRYLAB_CHOSEN(carrylab_p256_public) CARRYLAB_CHECK;

uint8_t carrylab_p256_public_compressed(uint8_t pub[33], const uint8_t secret[32])
    CARRYLAB_CHOSEN(carrylab_p256_public_compressed) CARRYLAB_CHECK;

/* Hash the result before you use it as a key. */
uint8_t carrylab_p256_ecdh(uint8_t shared[32], const uint8_t secret[32], const uint8_t *peer,
                           size_t peer_length) CARRYLAB_CHOSEN(carrylab_p256_ecdh) CARRYLAB_CHECK;

/* ECDSA. sig = r, then s. The nonce is derived by RFC 6979 with SHA-256, so it needs no randomness. */
uint8_t carrylab_p256_sign(uint8_t sig[64], const uint8_t secret[32], const uint8_t digest[32])
    CARRYLAB_CHOSEN(carrylab_p256_sign) CARRYLAB_CHECK;

/* 1 if the signature is valid. */
uint8_t carrylab_p256_verify(const uint8_t sig[64], const uint8_t *pub, size_t pub_length,
                             const uint8_t digest[32]) CARRYLAB_CHOSEN(carrylab_p256_verify) CARRYLAB_CHECK;

/* OpenSSL and X.509 have signatures in DER. Returns how many bytes it has written, from 8 to 72. */
uint8_t carrylab_p256_signature_to_der(uint8_t der[72], const uint8_t sig[64]);

/* Refuses all but the one right encoding of two numbers below 2^256. */
uint8_t carrylab_p256_signature_from_der(uint8_t sig[64], const uint8_t *der, size_t length) CARRYLAB_CHECK;

/* ---- SHA-256 and SHA-512. For a message that does not fit in RAM, call init, then update for each
 * piece, and then final, which clears the context. A message has fewer than 2^32 bytes. ---- */

typedef struct {
    uint8_t bytes[100];
} carrylab_sha256_context;

void carrylab_sha256(uint8_t digest[32], const void *message, size_t length);
void carrylab_sha256_init(carrylab_sha256_context *context);
void carrylab_sha256_update(carrylab_sha256_context *context, const void *piece, size_t length);
void carrylab_sha256_final(uint8_t digest[32], carrylab_sha256_context *context);

typedef struct {
    uint8_t bytes[196];
} carrylab_sha512_context;

void carrylab_sha512(uint8_t digest[64], const void *message, size_t length);
void carrylab_sha512_init(carrylab_sha512_context *context);
void carrylab_sha512_update(carrylab_sha512_context *context, const void *piece, size_t length);
void carrylab_sha512_final(uint8_t digest[64], carrylab_sha512_context *context);

#ifdef __cplusplus
}
#endif

#endif
