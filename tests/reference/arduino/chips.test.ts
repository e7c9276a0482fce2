// The library under plain avr-gcc, on other chips than the two boards', and linked far up in flash.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { ATMEGA128, ATMEGA2560 } from '../../../src/targets/avr/chips';
import { exportedByCommand } from '../../support/exports';
import { filler, FLASH_IS_FULL, runProgram, SHRINKING, STRICT } from '../../support/firmware';
import { avrGcc } from '../../support/referees';

/** Returns how many of its round trips fail. */
const PROGRAM = `#include <string.h>
#include "Carrylab.h"
int main(void)
{
    static uint8_t a[32] = {1}, b[32] = {2}, key[65], sig[64], one[32], other[32];
    uint8_t wrong = 0;
    carrylab_x25519_public(key, a);
    wrong += !carrylab_x25519(one, b, key);
    carrylab_x25519_public(key, b);
    wrong += !carrylab_x25519(other, a, key) || memcmp(one, other, 32);
    carrylab_ed25519_keypair(key, a);
    carrylab_ed25519_sign(sig, key, "text", 4);
    wrong += !carrylab_ed25519_verify(sig, key + 32, "text", 4);
    wrong += !carrylab_p256_public_compressed(key, a) || !carrylab_p256_sign(sig, a, b);
    return wrong + !carrylab_p256_verify(sig, key, 33, b);
}
`;
const FILES = ['main.c', 'carrylab.S', '-Wl,--gc-sections'];

let folder: string;

beforeAll(async () => {
  folder = join(await exportedByCommand(['--arduino']), 'Carrylab/src');
  writeFileSync(join(folder, 'main.c'), PROGRAM);
});

it.each([
  [ATMEGA128, 0],
  [ATMEGA128, 45_000],
  [ATMEGA2560, 60_000],
  [ATMEGA2560, 110_000],
])('is right on the $0.name behind $1 bytes of a program', (chip, bytes) => {
  const before = filler('.progmem.data', bytes, folder);
  expect(runProgram([...before, ...FILES, ...SHRINKING], folder, chip)).toBe(0);
});

it.each([
  ['atmega168', 'less than 2048 bytes of SRAM'],
  ['attiny1634', 'has no mul'],
  ['atmega8', 'has no jmp or call'],
  ['atxmega128a1', 'XMEGA'],
])('stops a build for the %s, and says why', (chip, reason) => {
  for (const file of ['main.c', 'carrylab.S'])
    expect(() => avrGcc(['-c', file], folder, chip)).toThrow(new RegExp(`#error .*${reason}`));
});

it.each(['atmega644p', 'atmega1284p', 'atmega1280'])(
  'links all three curves for the %s',
  (chip) => {
    expect(avrGcc([...STRICT, ...FILES], folder, chip).flash.length).toBeLessThan(42_000);
  },
);

it('leaves it to the linker to refuse a variant that does not fit', () => {
  const words = [...STRICT, '-DCARRYLAB_FAST', ...FILES];
  expect(() => avrGcc(words, folder, 'atmega644p')).toThrow(FLASH_IS_FULL);
});
