import { beforeAll, describe, expect, it } from 'vitest';
import { PROGRAMS } from '../../src/catalog';
import { activityOf, overviewOf } from '../../src/lab/inspect/overview';
import { inspected } from '../support/inspect';
import { checkFamilyClaims, visitMoments } from './family-claims';
import { seededCycles, visit } from './flow/visits';
import { expectTelling, panesOf } from './sights';

const ON_OTHER_CHIPS = [
  'sect163r2/finv/paper@atmega2560',
  'sect163k1/fmul/fast@atmega328p',
  'secp160r1/finv/paper@atmega328p',
  'secp160r1/sign/fast@atmega2560',
  'ed8191/fmul/dft@atmega2560',
];

/** The picture that "See inside" opens on. Other routines have none from their family. */
const PICTURES: [RegExp, string][] = [
  [/^sect163.*\/fadd\//, 'XOR'],
  [/^sect163.*\/f?sqr\/(paper|fast)/, 'Square'],
  [/^sect163r2\/reduce\//, 'Folds'],
  [/^(sect163k1\/finv\/fast|(secp160r1|opf\d+)\/finv\/paper)/, 'Euclid'],
  [/^sect163.*\/(paper|fast|binary|naf|montgomery)(@|$)/, 'Comb'],
  [/^ed8191\/(fmul\/dft|[pg]mul\/)/, 'Rounds'],
];

/** Their numbers are interleaved and drift through memory, so all that is shown is plain values. */
const PLAIN = [
  'secp160r1/finv/fast',
  ...PROGRAMS.map(({ id }) => id).filter((id) => /(25519|256r1)\/finv/.test(id)),
];

const MOMENTS = 60;

const total = (counts) => Object.values(counts).reduce((sum, cycles) => sum + cycles, 0);

describe.each([...PROGRAMS.map(({ id }) => id), ...ON_OTHER_CHIPS])('%s', (id) => {
  let inspection;
  beforeAll(async () => {
    inspection = await inspected(id);
    return () => (inspection = undefined);
  });

  it('has every cycle in exactly one category', () => {
    const { categories, cycles, profile } = overviewOf(inspection);
    expect(total(categories)).toBe(cycles);
    expect(total(activityOf(inspection).map(total))).toBe(cycles);
    expect(total(profile.map(({ ownCycles }) => ownCycles))).toBe(cycles);
  });

  it('opens on a telling moment, and its panes are full and true', () => {
    const sight = expectTelling(inspection);
    const { picture, refusals } = sight.pictures;
    expect([picture?.tab, refusals]).toEqual([PICTURES.find(([ids]) => ids.test(id))?.[1], []]);
    if (!PLAIN.includes(id)) expect(panesOf(sight)).not.toContain('stack');
    checkFamilyClaims(inspection, sight);
    visitMoments(inspection, picture ? 12 : 3);
  });

  it('draws only what is so', () => {
    const { falsehoods } = visit(inspection, seededCycles(inspection, id, MOMENTS));
    expect(falsehoods.slice(0, 5)).toEqual([]);
  });
});
