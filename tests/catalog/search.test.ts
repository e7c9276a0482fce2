import { describe, expect, it } from 'vitest';
import { CATALOG, findRoutine } from '../../src/catalog';
import {
  bestMatch,
  findGroups,
  groupRoutines,
  namesOtherCurve,
  routinesIn,
  searchRoutines,
} from '../../src/catalog/search';
import { symbolOf, type Routine } from '../../src/catalog/types';

const idsOf = (routines: readonly Routine[]) => routines.map(({ id }) => id).sort();
const found = (search: string) => idsOf(searchRoutines(CATALOG, search));
const matching = (pattern: RegExp) => idsOf(CATALOG).filter((id) => pattern.test(id));

describe('groups', () => {
  it('hold every routine once', () => {
    expect(idsOf(groupRoutines(CATALOG).flatMap(routinesIn))).toEqual(idsOf(CATALOG));
  });

  it("put a user's code with its operation, and are never empty", () => {
    const own = findRoutine('opf192/fmul/own-mine');
    expect(groupRoutines([own])).toMatchObject([
      {
        title: 'Optimal prime fields',
        operations: [{ title: 'Field multiplication', routines: [{ id: own.id }] }],
      },
    ]);
  });
});

describe('search', () => {
  it.each([
    ['  ', /./],
    ['ecdh', /\/ecdh\//],
    ['Diffie–Hellman', /\/ecdh\//],
    ['scalar multiplication', /\/[pg]mul\//],
    ['KOBLITZ', /^sect163k1/],
    ['256', /256(r1)?\//],
    ...['K-163', 'k163', 'NIST K 163', 'K‑163'].map((name): [string, RegExp] => [
      name,
      /^sect163k1/,
    ]),
    ['b163', /^sect163r2/],
    ['k·P 256', /256(r1)?\/pmul/],
    ['256-bit ladder', /^mont256\/pmul/],
    ['  inverse,  koblitz ', /^sect163k1\/finv/],
    ['k·P', /\/pmul\//],
    ['k * G', /\/gmul\//],
    ['public key', /\/(gmul|keygen)\//],
    ['gulen', /^ed8191/],
    ['without multiplier', /nomul|transform/],
    ['edwards', /^ed/],
    ['ecdsa', /^secp.*\/(sign|verify)\//],
    ['eddsa', /^ed25519/],
    ['lopez', /^sect163k1\/fmul/],
    ['tnaf', /^sect163k1\/pmul/],
    ['glv192/', /^glv192/],
    ['mont160 add', /^mont160\/padd/],
    ['"secp160r1/fmul/fast".', /^secp160r1\/fmul\/fast$/],
    ['http://localhost/#/explore?v=1&routine=opf160%2Ffadd/paper&at=0', /^opf160\/fadd/],
  ])('for "%s"', (search, pattern) => {
    expect(found(search)).toEqual(matching(pattern));
    expect(found(search)).not.toEqual([]);
  });

  it('knows the marks', () => {
    expect(found('constant time')).toEqual(idsOf(CATALOG.filter((each) => each.constantTime)));
    expect(found('+hardware')).toEqual(idsOf(CATALOG.filter((each) => each.hardware)));
  });

  it.each(['rsa', 'koblitz ecdsa', 'int160/pmul', '(.*zz[', '乘法'])(
    'for "%s" is empty',
    (search) => {
      expect(found(search)).toEqual([]);
    },
  );

  it.each(['P-256', 'p256', 'nist p 256', 'secp256r1', 'prime256v1'])('knows %s', (name) => {
    expect(new Set(found(name).map((id) => id.split('/')[0]))).toEqual(new Set(['secp256r1']));
  });

  it.each(['P-384', 'p521', 'nist p 224', 'P-192', 'B-233', 'secp256k1', 'prime192v1', 'X448'])(
    'gives no other curve for %s, and knows it for a curve',
    (name) => expect([found(name), namesOtherCurve(CATALOG, name)]).toEqual([[], true]),
  );

  it('does not call one of our curves absent', () => {
    expect(namesOtherCurve(CATALOG, 'K-163 ecdsa')).toBe(false);
  });

  it.each([
    ['mont', /^mont/],
    ['montgomery', /^mont/],
    ['glv', /^glv/],
    ['binary', /^sect/],
    ['ed', /^ed\d/],
  ])('leads with the family that "%s" names', (search, family) => {
    const groups = findGroups(CATALOG, search);
    expect(bestMatch(groups.flatMap(routinesIn), search)?.id).toMatch(family);
    expect(routinesIn(groups[0])).toContain(bestMatch(groups.flatMap(routinesIn), search));
  });

  it('prefers the very routine whose id or label was pasted', () => {
    for (const routine of CATALOG) {
      const best = (search: string) => bestMatch(searchRoutines(CATALOG, search), search)!;
      expect(best(` ${routine.id.toUpperCase()}\n`).id).toBe(routine.id);
      // A label is the same on every architecture.
      expect(symbolOf(best(symbolOf(routine)))).toBe(symbolOf(routine));
    }
  });
});
