import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { findRoutine } from '../../../src/catalog';
import type { Seen } from '../../../src/formats/compare-link';
import { fragmentOf } from '../../../src/formats/fragment';
import { InputError } from '../../../src/formats/input-error';
import { pack } from '../../../src/formats/packed';
import { compare, linkTo, type Comparison } from '../../../src/lab/compare';
import { reproduction } from '../../../src/lab/compare/reproduce';
import { readComparison } from '../../../src/lab/compare/request';
import { sampleInputs } from '../../../src/lab/compare/samples';
import { COMPARE_FORMAT_1 as LINK } from '../../support/links';
import { poolOf } from '../../support/pool';

const REQUEST = {
  routines: ['int160/mul/hybrid5-looped', 'secp160r1/fadd/paper', 'secp160r1/pdouble/paper'],
  samples: 5,
  seed: 'Größe 1',
  label: 'Format 1',
  preset: 'multipliers',
  platform: { hertz: 4e6, joulesPerCycle: 3.45e-9, batteryJoules: 6750 },
};

const packed = (value: unknown): string => `#/compare?v=1&d=${pack(value)}`;

describe('a stored link of format 1', () => {
  let comparison: Comparison;
  let seen: Seen[];
  beforeAll(async () => {
    const link = readComparison(LINK)!;
    seen = link.seen!;
    comparison = await compare(poolOf(), link.request);
  });
  const altered = (change: Partial<Seen>) =>
    reproduction(seen.with(1, { ...seen[1], ...change }), comparison);

  it('is read whole, and reproduces', () => {
    expect(comparison.request).toEqual(REQUEST);
    expect(reproduction(seen, comparison)).toMatchObject({ reproduced: true, differences: [] });
    expect(readComparison(linkTo(comparison))).toEqual({ request: REQUEST, seen });
  });

  it('draws scalars, points and signatures as it always did', () => {
    const texts = (id: string) => sampleInputs(findRoutine(`secp160r1/${id}`), '1', 1).texts;
    expect(texts('pmul/fast')).toEqual({
      k: '0x00736dea0677bd1460075221367408d8af3661b813',
      p: '04edb92d18431d09ef4ece97f427b670c900639cc3b6fc033c6d2157f34f059d0b0186442801e437fd',
    });
    expect(texts('sign/fast').d).toBe('0x0018693a841567b529d1f76b471816f897b79f469c');
    expect(texts('verify/fast').s).toBe('0x00161e7cb1090aa2bd612583ea0b8b208bc45a4a4b');
  });

  it('shows both figures when a binary has changed', () => {
    const id = REQUEST.routines[1];
    expect(altered({ hash: '0'.repeat(16), flash: 1234 })).toEqual({
      reproduced: false,
      summary: `The binary has changed since the link was made for ${id}.`,
      differences: [
        { id, figure: 'binary', inLink: '0'.repeat(16), measured: seen[1].hash },
        { id, figure: 'flash bytes', inLink: '1,234', measured: '320' },
      ],
    });
  });

  it.each(['min', 'max', 'sum', 'coreSum', 'flash', 'stack', 'wrong'] as const)(
    'notices a forged %s',
    (figure) => {
      const { reproduced, summary, differences } = altered({ [figure]: seen[1][figure] + 1 });
      expect(reproduced).toBe(false);
      expect(summary).toMatch(/^The same binary gives other figures .* secp160r1\/fadd\/paper\.$/);
      expect(differences).toHaveLength(1);
      expect(differences[0].inLink).not.toBe(differences[0].measured);
    },
  );
});

const ADDRESS = `https://example.org/~a/lab/index.html?from=mail${LINK}`;

it.each([
  ['a whole address', ADDRESS],
  ['no hash sign', LINK.slice(1)],
  ['an escaped hash sign', ADDRESS.replace('#', '%23')],
  ['blanks', `  ${LINK} \n`],
  ['double quotes', `"${LINK}"`],
  ['single quotes', `'${ADDRESS}'`],
  ['curly quotes', `“${ADDRESS}”`],
  ['backticks', `\`${ADDRESS}\``],
  ['angle brackets', `<${ADDRESS}>`],
  ['Markdown', `[Run it again](<${ADDRESS}>)`],
  ['wrapped lines', ADDRESS.replace(/.{72}/g, '$&\r\n')],
  ['quoted lines, broken anywhere', ADDRESS.replace(/.{5}/g, '$&\n> > ')],
  ['lines joined by blanks', ADDRESS.replace(/.{72}/g, '$& ')],
  ['an escaped ampersand', ADDRESS.replace('&', '&amp;')],
  ["a shell's backslashes", ADDRESS.replace(/[#?&=]/g, '\\$&')],
  ...['.', ',', ').', '!', '?', ':'].map((end) => [`"${end}" after it`, `See ${ADDRESS}${end}`]),
])('reads a link with %s', (_, text) => {
  expect(readComparison(fragmentOf(text))?.request).toEqual(REQUEST);
});

it('refuses a link cut short at any point', () => {
  for (let length = '#/compare?v'.length; length < LINK.length; length++) {
    expect(() => readComparison(LINK.slice(0, length))).toThrow('damaged or cut short');
  }
});

it('refuses a link with any one character changed, dropped or added', () => {
  for (let at = '#/'.length; at < LINK.length; at++) {
    const other = LINK[at] === 'a' ? 'b' : 'a';
    for (const edit of [other, '', other + LINK[at]]) {
      const edited = LINK.slice(0, at) + edit + LINK.slice(at + 1);
      expect(() => readComparison(edited), edited).toThrow(InputError);
    }
  }
});

it.each([
  [{ samples: 100_001 }, 'samples: must be a whole number from 1 to 100,000'],
  [{ samples: 0 }, 'samples: must be'],
  [{ samples: 1.5 }, 'samples: must be'],
  [{ routines: [] }, 'at least one routine'],
  [{ routines: Array(101).fill(REQUEST.routines[0]) }, '101 routines are more than the limit'],
  [{ routines: ['int160/mul/gone'] }, 'there is no routine "int160/mul/gone"'],
  [{ routines: ['i/'.repeat(5000)] }, 'id: is longer than 200'],
  [{ seed: 'x'.repeat(201) }, 'seed: is longer than 200'],
  [{ preset: 'x'.repeat(201) }, 'preset: is longer than 200'],
  // Normalising makes two characters of each.
  [{ label: '\u0958'.repeat(101) }, 'label: is longer than 200'],
  [{ platform: { ...REQUEST.platform, hertz: 0 } }, 'clock: must be from'],
  [{ seen: [] }, 'damaged'],
  [{ padding: ' '.repeat(2_000_000) }, 'unpacks to more than 2,000,000 bytes'],
])('refuses a well-packed link that asks for too much (%#)', (change, reason) => {
  expect(() => readComparison(packed({ ...REQUEST, ...change }))).toThrow(reason);
});

it.each([
  [LINK.replace('v=1', 'v=2'), 'format 2, from a newer Carrylab'],
  [LINK + 'a'.repeat(200_000), 'too long'],
  [LINK.replace('d=d', 'd=e'), 'edited'],
])('refuses with a reason (%#)', (link, reason) => {
  expect(() => readComparison(link)).toThrow(reason);
});

it('gives an InputError, or a request that a link holds unchanged, for any packed JSON', () => {
  const fields = fc.constantFrom(...Object.keys(REQUEST), 'seen', '__proto__');
  const number = fc.oneof(fc.double(), fc.double({ min: 1e-12, max: 1e6 }));
  const platform = fc.record({ hertz: number, joulesPerCycle: number, batteryJoules: number });
  const values = fc.oneof(fc.jsonValue(), fc.string({ unit: 'binary' }), fc.integer());
  const json = fc.oneof(
    fc.jsonValue(),
    fc.tuple(fields, values).map(([field, value]) => ({ ...REQUEST, [field]: value })),
    platform.map((each) => ({ ...REQUEST, platform: each })),
  );
  let read = 0;
  fc.assert(
    fc.property(json, (value) => {
      let link;
      try {
        link = readComparison(packed(value))!;
      } catch (error) {
        return void expect(error).toBeInstanceOf(InputError);
      }
      read++;
      expect(readComparison(packed(link.request))).toEqual(link);
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(read).toBeGreaterThan(50);
});
