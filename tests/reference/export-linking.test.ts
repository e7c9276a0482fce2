// An export among a user's own code and data, under the linker's options.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { findRoutine } from '../../src/catalog';
import { onTarget, symbolOf } from '../../src/catalog/types';
import { ATMEGA128, ATMEGA2560, ATMEGA328P, CHIPS } from '../../src/targets/avr/chips';
import { buildOn } from '../support/chips';
import { exported } from '../support/exports';
import {
  callOnSimavr,
  filler,
  problemsOnSimavr,
  programUsing,
  runProgram,
  SHRINKING,
  STRICT,
} from '../support/firmware';
import { avrGcc, BARE, differences, tool } from '../support/referees';

const KB = 1024;
const EXAMPLE = ['carrylab-example.c', 'carrylab.S'];
const read = (out, name) => readFileSync(join(out, name), 'utf8');

describe('an export of three families, with an aligned table between them', () => {
  const ids = ['ed8191/gmul/paper', 'sect163r2/fsqr/paper', 'mont160/ecdh/fast'];
  const routines = ids.map(findRoutine);
  let out: string;
  beforeAll(async () => void (out = await exported(ids)));

  const link = (options, used, chip = ATMEGA128) =>
    avrGcc([...STRICT, ...options, programUsing(used, out), 'carrylab.S'], out, chip.id);

  it.each([ATMEGA128, ATMEGA2560])('is right with -mrelax alone on the $name', (chip) => {
    expect(runProgram(['-mrelax', ...EXAMPLE], out, chip)).toBe(0);
  });

  it('leaves out with --gc-sections all that is not called', async () => {
    const whole = link([], [routines[1]]).flash.length;
    const sizes = await Promise.all(
      routines.map(
        async (routine) => (await buildOn(ATMEGA128, routine)).program.image.bytes.length,
      ),
    );
    expect(whole).toBeGreaterThan(0.9 * (sizes[0] + sizes[1] + sizes[2]));
    routines.forEach((routine, index) => {
      const { flash, symbols } = link(['-Wl,--gc-sections'], [routine]);
      expect(routines.filter((each) => symbols.has(symbolOf(each)))).toEqual([routine]);
      // The rest is start-up code, and a table's padding.
      expect(flash.length).toBeLessThan(sizes[index] + KB);
    });
  });

  it('has an example that would notice a wrong answer', () => {
    const wrong = read(out, EXAMPLE[0]).replace(/(expected_\w+\[\d+\] = \{\s+)/, '$11 ^ ');
    writeFileSync(join(out, 'wrong.c'), wrong);
    expect(runProgram(['wrong.c', 'carrylab.S'], out, ATMEGA128)).toBe(1);
  });
});

describe('an export of the protocols', () => {
  let out: string;
  beforeAll(async () => {
    out = await exported(['ecdh', 'sign', 'verify'].map((name) => `secp160r1/${name}/fast`));
  });

  it('is right on the ATmega2560, where return addresses have three bytes', () => {
    expect(runProgram(EXAMPLE, out, ATMEGA2560)).toBe(0);
  });

  it.each(['.progmem.data', '.text'])('is right on the ATmega128 behind 66 KB of %s', (section) => {
    const before = filler(section, 66 * KB, out);
    expect(runProgram([...SHRINKING, ...before, ...EXAMPLE], out, ATMEGA128)).toBe(0);
  });

  it("compiles the manual's C against the header", () => {
    const manual = readFileSync(new URL('../../docs/export.md', import.meta.url), 'utf8');
    writeFileSync(join(out, 'manual.c'), /```c\n([^]*?)```/.exec(manual)![1]);
    expect(tool('avr-gcc', ['-mmcu=atmega128', ...STRICT, '-c', 'manual.c'], out)).toBe('');
  });
});

// Reading on past a multiple of 64 KB takes a carry into RAMPZ.
describe.each([
  'secp160r1/gmul/fast',
  'glv160/pmul/paper',
  'glv160/pmul/fast',
  'sect163r2/fsqr/paper',
  'sect163k1/fsqr/fast',
  'oef239/finv/paper',
  'ed8191/gmul/paper',
])('each table of %s', (id) => {
  const routines = [findRoutine(id)];
  let out: string;
  beforeAll(async () => void (out = await exported([id])));

  it.each([
    { chip: ATMEGA128, boundary: 64 * KB },
    { chip: ATMEGA2560, boundary: 128 * KB },
  ])('may lie across or just above $boundary on the $chip.name', ({ chip, boundary }) => {
    tool('avr-gcc', [`-mmcu=${chip.id}`, '-c', 'carrylab.S'], out);
    const link = (bytes) =>
      avrGcc(
        [...filler('.progmem.data', bytes, out), programUsing(routines, out), 'carrylab.o'],
        out,
        chip.id,
      );
    const { symbols } = link(0);
    const sections = tool('avr-size', ['-A', 'carrylab.o'], out);
    const tables = [...read(out, 'carrylab.S').matchAll(/^flash_table (\w+)/gm)];
    expect(tables).not.toEqual([]);
    for (const [, table] of tables) {
      const size = Number(new RegExp(`text\\.${table} +(\\d+)`).exec(sections)![1]);
      const linked = link((boundary - symbols.get(table)! - size / 2) & ~1);
      expect(Math.abs(linked.symbols.get(table)! + size / 2 - boundary)).toBeLessThanOrEqual(256);
      expect(problemsOnSimavr(linked, routines, chip), table).toEqual([]);
    }
  });
});

describe.each(CHIPS)('an export for the $name', (chip) => {
  // The first has a workspace and calls, and the second reads a table.
  const ids = ['mont160/ecdh/fast', 'sect163r2/fsqr/paper'];
  const routines = ids.map(findRoutine);
  let out: string;
  beforeAll(async () => void (out = await exported(ids.map((id) => onTarget(id, chip.id)))));

  it('gives in its header the cycles that simavr counts', () => {
    const linked = avrGcc([...STRICT, programUsing(routines, out), 'carrylab.S'], out, chip.id);
    const stated = [...read(out, 'carrylab.h').matchAll(/Timing: +constant, ([\d,]+) cycles/g)];
    expect(callOnSimavr(linked, routines, chip)).toEqual(
      stated.map(([, cycles]) => ({ problems: [], cycles: Number(cycles.replaceAll(',', '')) })),
    );
  });

  it('holds in carrylab.hex what avr-gcc makes for that chip, at the addresses in the header', () => {
    tool('avr-objcopy', ['-I', 'ihex', '-O', 'binary', 'carrylab.hex', 'hex.bin'], out);
    const { flash, symbols } = avrGcc([...BARE, 'carrylab.S'], out, chip.id);
    expect(differences(readFileSync(join(out, 'hex.bin')), flash)).toEqual([]);
    const stated = [...read(out, 'carrylab.h').matchAll(/Address: +(0x\w+)/g)];
    expect(stated.map(([, address]) => Number(address))).toEqual(
      routines.map((routine) => symbols.get(symbolOf(routine))),
    );
  });

  it('has an example that is right on the ATmega328P, which has no elpm', () => {
    expect(runProgram(EXAMPLE, out, ATMEGA328P)).toBe(0);
  });
});
