// Builds exports with avr-gcc, and calls their routines on simavr.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { randomInputs } from '../../src/catalog/cases';
import { symbolOf, type Routine } from '../../src/catalog/types';
import { invoke, judge } from '../../src/lab/invoke';
import { Random } from '../../src/math/random';
import type { Chip } from '../../src/targets/avr/chips';
import { dataBytes, RAMPZ, readWord, SPL } from '../../src/targets/avr/data-space';
import type { Machine } from '../../src/targets/avr/simulator/machine';
import { programOf } from './assembly';
import { avrGcc, simavr, type Linked } from './referees';

export const STRICT = ['-Os', '-Wall', '-Wextra', '-pedantic', '-Werror'];
export const SHRINKING = ['-mrelax', '-flto', '-Wl,--gc-sections'];
export const FLASH_IS_FULL = /will not fit in region `text'/;

/** Writes a program that keeps these routines from being dropped, and gives its name. */
export function programUsing(routines: readonly Routine[], out: string, extension = 'c'): string {
  const uses = routines.map((routine) => `used = (void (*)(void))${symbolOf(routine)};`);
  const text = `#include "carrylab.h"
int main(void) {void (*volatile used)(void) = 0; ${uses.join('\n')} return !used;}\n`;
  writeFileSync(join(out, `uses.${extension}`), text);
  return `uses.${extension}`;
}

/** What `main` returns on simavr. */
export function runProgram(words: readonly string[], out: string, chip: Chip): number {
  const { flash, symbols } = avrGcc([...STRICT, ...words], out, chip.id);
  const job = { pc: 0, data: new Uint8Array(dataBytes(chip)), stopAt: symbols.get('_exit') };
  const [{ pc, data }] = simavr(flash, [job], chip);
  expect(pc).toBe(job.stopAt);
  return data[24];
}

/** A real caller is some way down the stack, and may leave anything in RAMPZ. */
function asFromAProgram({ data }: Machine, chip: Chip, random: Random): Uint8Array {
  const moved = data.slice();
  const stackPointer = readWord(data, SPL) - random.byte();
  moved.set(data.subarray(-chip.returnAddressBytes), stackPointer + 1);
  moved.set([stackPointer & 0xff, stackPointer >> 8], SPL);
  if (!chip.lacks.includes('elpm')) moved[RAMPZ] = 1;
  return moved;
}

/** Calls each routine on seeded inputs, and holds it to BigInt and to the calling convention. */
export function callOnSimavr(
  { flash, symbols }: Linked,
  routines: readonly Routine[],
  chip: Chip,
): { problems: string[]; cycles: number }[] {
  // Our machine only lays out the arguments and reads the results. It runs nothing.
  const program = programOf({ bytes: flash, labels: symbols, sites: new Map() }, chip);
  const calls = routines.map((routine) => {
    const random = new Random(`${routine.id} ${chip.id} ${flash.length}`);
    const inputs = randomInputs(routine.operation, random);
    const pc = symbols.get(symbolOf(routine))!;
    const machine = invoke({ routine, program, entry: pc }, inputs, { salt: 1 });
    return { routine, inputs, machine, pc, data: asFromAProgram(machine, chip, random) };
  });
  return simavr(flash, calls, chip).map(({ pc, data, cycles }, index) => {
    const { routine, inputs, machine } = calls[index];
    if (pc !== chip.flashBytes - 2) return { problems: [`${routine.id}: never returns`], cycles };
    machine.data.set(data);
    const { problems } = judge(routine.operation, inputs, machine);
    return { problems: problems.map((problem) => `${routine.id}: ${problem}`), cycles };
  });
}

export function problemsOnSimavr(
  linked: Linked,
  routines: readonly Routine[],
  chip: Chip,
): string[] {
  return callOnSimavr(linked, routines, chip).flatMap(({ problems }) => problems);
}

/** Writes a source that stands for a user's own code or data, and gives the words that link it. */
export function filler(section: string, bytes: number, out: string): string[] {
  const text = `.section ${section}\n.global filler\nfiller: .space ${bytes}\n`;
  writeFileSync(join(out, 'filler.S'), text);
  return ['filler.S', '-Wl,-u,filler'];
}
