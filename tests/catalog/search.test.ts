import { describe, expect, it } from 'vitest';
import { CATALOG, findRoutine } from '../../src/catalog';
import { bestMatch, groupRoutines, routinesIn, searchRoutines } from '../../src/catalog/search';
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
    ['256', /256\//],
    ['256-bit ladder', /^mont256\/pmul/],
    ['  inverse,  koblitz ', /^sect163k1\/finv/],
    ['k·P', /\/pmul\//],
    ['k * G', /\/gmul\//],
    ['public key', /\/gmul\//],
    ['gulen', /^ed8191/],
    ['without multiplier', /nomul|transform/],
    ['edwards', /^ed8191/],
    ['ecdsa', /\/(sign|verify)\//],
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

  it('prefers the very routine whose id or label was pasted', () => {
    for (const routine of CATALOG) {
      for (const search of [` ${routine.id.toUpperCase()}\n`, symbolOf(routine)]) {
        expect(bestMatch(searchRoutines(CATALOG, search), search)?.id).toBe(routine.id);
      }
    }
  });
});
