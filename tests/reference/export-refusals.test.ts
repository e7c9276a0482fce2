// Where an export could not be right, it does not build, and says why.
import { expect, it } from 'vitest';
import { exported } from '../support/exports';
import { FLASH_IS_FULL } from '../support/firmware';
import { avrGcc, tool } from '../support/referees';

const compile = (out, chip, ...options) =>
  tool('avr-gcc', [`-mmcu=${chip}`, ...options, '-c', 'carrylab.S'], out);

it.each([
  ['atxmega128a1', 'int160/mul/hybrid5', 'not for the XMEGA core'],
  ['attiny10', 'int160/mul/hybrid5', 'uses all 32 registers'],
  ['atmega103', 'int160/mul/hybrid5', 'needs movw'],
  ['attiny2313', 'int160/mul/hybrid5', 'needs a 16-bit stack pointer'],
  ['attiny85', 'int160/mul/hybrid5', 'has no mul, needed by int160_mul_hybrid5'],
  ['atmega8', 'sect163r2/finv/paper', 'has no jmp or call, needed by sect163r2_finv_paper'],
  ['atmega168', 'ed8191/pmul/paper', 'ed8191_pmul_paper needs \\d+ bytes of SRAM'],
  ['avr5', 'int160/mul/hybrid5', "does not know this chip's memories"],
])('stops with an #error on the %s for %s', async (chip, id, reason) => {
  const out = await exported([id]);
  expect(() => compile(out, chip)).toThrow(new RegExp(`#error "Carrylab: .*${reason}`));
});

it('stops for a peripheral that no stock chip has, unless told that it is there', async () => {
  const out = await exported(['sect163r2/fmul/serial']);
  expect(() => compile(out, 'atmega128')).toThrow(/#error "Carrylab: no stock chip has/);
  expect(compile(out, 'atmega128', '-DCARRYLAB_EXTRA_HARDWARE')).toBe('');
});

it('builds a routine that needs no multiplier for a chip that has none', async () => {
  const out = await exported(['ed8191/fmul/dft-nomul']);
  expect(avrGcc(['carrylab-example.c', 'carrylab.S'], out, 'atmega32u2').flash).not.toHaveLength(0);
});

it("stops in the linker when the chip's flash is too small", async () => {
  const out = await exported(['secp160r1/gmul/fast']);
  const link = () => avrGcc(['carrylab-example.c', 'carrylab.S'], out, 'atmega328p');
  expect(link).toThrow(FLASH_IS_FULL);
});
