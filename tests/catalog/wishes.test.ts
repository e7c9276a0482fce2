import { expect, it } from 'vitest';
import { CATALOG } from '../../src/catalog';
import { PRESETS } from '../../src/catalog/literature';
import { SOURCE_PAPERS } from '../../src/catalog/literature/sources';
import { bestMatch, searchRoutines } from '../../src/catalog/search';
import { routinesFor } from '../../src/catalog/search/wishes';
import { findTarget } from '../../src/targets';

const idsFor = (wish) => routinesFor(CATALOG, wish).map(({ id }) => id);
const [ATMEGA128, UNO] = ['atmega128', 'atmega328p'].map(findTarget);

it('offers the fastest that fits the chip', () => {
  const wish = { aim: 'sign', preference: 'the fastest' };
  expect(idsFor({ ...wish, chip: ATMEGA128 })).toContain('ed25519/sign/fast');
  expect(idsFor({ ...wish, chip: UNO }).sort()).toEqual(
    ['ed25519', 'secp160r1', 'secp256r1'].map((curve) => `${curve}/sign/small`),
  );
});

it('offers one routine for each operation, and none that needs extra hardware', () => {
  const of = (preference, operation) =>
    idsFor({ aim: 'multiply', chip: ATMEGA128, preference }).filter((id) =>
      id.startsWith(operation),
    );
  expect(of('the fastest', 'int160/')).toEqual(['int160/mul/karatsuba']);
  expect(of('the smallest', 'int160/')).toEqual(['int160/mul/plain']);
  expect(of('the fastest', 'sect163r2/fmul')).toEqual(['sect163r2/fmul/paper']);
  expect(of('as in the paper', 'int160/')).toContain('int160/mul/hybrid5');
  expect(of('as in the paper', 'int256/')).toEqual([]);
});

it('offers another processor only its own routines', () => {
  const ids = idsFor({ chip: findTarget('msp430') });
  expect(ids).toContain('int160/mul/product-scanning@msp430');
  expect(ids.filter((id) => !id.endsWith('@msp430'))).toEqual([]);
});

it.each([
  ['curve25519 key exchange', /^x25519\/ecdh/],
  ['agree on a key with P-256', /^secp256r1\/ecdh/],
  ['prime256v1 signature', /^secp256r1\/(sign|verify)/],
  ['EdDSA verify', /^ed25519\/verify/],
])('finds "%s"', (search, id) => {
  expect(bestMatch(searchRoutines(CATALOG, search), search).id).toMatch(id);
});

it("lists each ready-made comparison that has a paper's table on that paper's page", () => {
  const listed = SOURCE_PAPERS.flatMap(({ presets }) => presets);
  const left = PRESETS.filter(({ id, table }) => table && !listed.includes(id));
  expect(listed.filter((id) => !PRESETS.find((preset) => preset.id === id)?.table)).toEqual([]);
  // These repeat on the AVR a table that the page has on the paper's own processor.
  expect(left.map(({ id }) => id).sort()).toEqual(['gulen-5.1', 'gulen-5.2', 'kumar-3']);
});
