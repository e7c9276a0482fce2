// Every family's export, on every chip.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { onTarget } from '../../src/catalog/types';
import { ATMEGA128, ATMEGA2560, ATMEGA328P, CHIPS } from '../../src/targets/avr/chips';
import { fits } from '../support/chips';
import { exported } from '../support/exports';
import {
  filler,
  FLASH_IS_FULL,
  problemsOnSimavr,
  programUsing,
  runProgram,
  SHRINKING,
  STRICT,
} from '../support/firmware';
import { library } from '../support/library';
import { avrGcc, BARE, differences, tool } from '../support/referees';
import { AVR_ROUTINES } from '../support/routines';

const familyOf = ({ id }) => id.split('/')[0];
const STOCK = AVR_ROUTINES.filter(({ hardware }) => !hardware);
const FAMILIES = [...new Set(STOCK.map(familyOf))];
/** With all their routines. */
const TOO_LARGE_FOR_AN_UNO = ['int160', 'secp160r1', 'x25519', 'ed25519', 'secp256r1', 'ed8191'];
/** A routine may be linked this much larger than it is alone, as a table may need more padding. */
const PADDING_BYTES = 512;

describe.each(FAMILIES)('an export of %s', (family) => {
  const routines = STOCK.filter((routine) => familyOf(routine) === family);
  let out: string;

  beforeAll(async () => {
    out = await exported(routines.map(({ id }) => id));
    for (const { id } of CHIPS) {
      for (const [name, options] of Object.entries({ plain: [], shrinking: SHRINKING })) {
        const words = [...STRICT, ...options, '-c', 'carrylab.S', '-o', `${id}-${name}.o`];
        tool('avr-gcc', [`-mmcu=${id}`, ...words], out);
      }
    }
  });

  const plainly = (chip, used = routines) =>
    avrGcc([...STRICT, programUsing(used, out), `${chip.id}-plain.o`], out, chip.id);
  const shrunk = (chip, used = routines, before: string[] = []) =>
    avrGcc(
      [...STRICT, ...SHRINKING, ...before, programUsing(used, out), `${chip.id}-shrinking.o`],
      out,
      chip.id,
    );

  it('holds in carrylab.hex what avr-gcc makes of carrylab.S alone', () => {
    tool('avr-objcopy', ['-I', 'ihex', '-O', 'binary', 'carrylab.hex', 'hex.bin'], out);
    const { flash } = avrGcc([...BARE, `${ATMEGA128.id}-plain.o`], out);
    expect(differences(readFileSync(join(out, 'hex.bin')), flash)).toEqual([]);
  });

  it('declares every routine to C++ too', () => {
    const program = programUsing(routines, out, 'cpp');
    expect(() => avrGcc([...STRICT, program, `${ATMEGA128.id}-plain.o`], out)).not.toThrow();
  });

  it('has an example that gets the right answers', () => {
    expect(runProgram(['carrylab-example.c', `${ATMEGA128.id}-plain.o`], out, ATMEGA128)).toBe(0);
  });

  describe.each(CHIPS)('on the $name', (chip) => {
    const tooLarge = chip === ATMEGA328P && TOO_LARGE_FOR_AN_UNO.includes(family);

    it(tooLarge ? 'does not fit whole' : 'is right when linked plainly', () => {
      if (tooLarge) expect(() => plainly(chip)).toThrow(FLASH_IS_FULL);
      else expect(problemsOnSimavr(plainly(chip), routines, chip)).toEqual([]);
    });

    if (chip !== ATMEGA328P) {
      it(`is right with ${SHRINKING.join(' ')}`, () => {
        expect(problemsOnSimavr(shrunk(chip), routines, chip)).toEqual([]);
      });
      return;
    }

    it.each(routines)(
      `gives only $id with ${SHRINKING.join(' ')}, and it is right`,
      async (routine) => {
        if (!fits(routine, chip))
          return expect(() => shrunk(chip, [routine])).toThrow(FLASH_IS_FULL);
        const linked = shrunk(chip, [routine]);
        expect(problemsOnSimavr(linked, [routine], chip)).toEqual([]);
        const { bytes } = (await library.build(routine)).program.image;
        expect(linked.flash.length).toBeLessThan(bytes.length + PADDING_BYTES);
      },
    );
  });

  it.each(['.progmem.data', '.text'])(
    'is right on the ATmega2560 behind 140 KB of %s',
    (section) => {
      const linked = shrunk(ATMEGA2560, routines, filler(section, 140 * 1024, out));
      expect(problemsOnSimavr(linked, routines, ATMEGA2560)).toEqual([]);
    },
  );
});

it.each([
  [['secp160r1/finv/fast', 'f25519/finv/fast', 'secp160r1/sign/fast', 'mont160/ecdh/fast']],
  [['x25519/ecdh/fast', 'secp160r1/ecdh/fast', 'f25519/finv/fast']],
  [
    [
      'secp160r1/verify/small',
      'ed25519/verify/small',
      'int160/mul/karatsuba',
      'secp256r1/sign/fast',
    ],
  ],
  [['secp256r1/verify/small', 'secp160r1/sign/small', 'ed25519/sign/small', 'opf160/fmul/fast']],
])('keeps apart the names and sizes in %j', async (ids) => {
  const out = await exported(ids);
  expect(runProgram(['carrylab-example.c', 'carrylab.S'], out, ATMEGA128)).toBe(0);
});

it.each([
  ['x25519', 20_000],
  ['ed25519', 20_000],
  ['secp256r1', 20_000],
  ['secp160r1', 21_000],
])(
  "fits the small set of %s in %i bytes of an Uno's flash and 1,100 of its stack",
  async (family, flashBytes) => {
    const set = STOCK.filter(
      (routine) => familyOf(routine) === family && /\/[^f]\w+\/small$/.test(routine.id),
    );
    const out = await exported(set.map(({ id }) => onTarget(id, ATMEGA328P.id)));
    const linked = avrGcc([...STRICT, programUsing(set, out), 'carrylab.S'], out, ATMEGA328P.id);
    expect(problemsOnSimavr(linked, set, ATMEGA328P)).toEqual([]);
    expect(linked.flash.length).toBeLessThanOrEqual(flashBytes);
    const stacks = readFileSync(join(out, 'carrylab.h'), 'utf8').match(/(?<=Stack: +)\d+/g)!;
    expect(stacks).toHaveLength(set.length);
    expect(Math.max(...stacks.map(Number))).toBeLessThanOrEqual(1100);
  },
);
