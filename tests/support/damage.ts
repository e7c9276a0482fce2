import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findRoutine } from '../../src/catalog';
import { symbolOf } from '../../src/catalog/types';
import { sampleInputs } from '../../src/lab/compare/samples';
import { PUBLIC } from './command';
import { scratchFolder } from './scratch';

export const DAMAGED = findRoutine('secp160r1/fadd/fast');

/** A copy of the assembly, in which DAMAGED first runs `instruction` if its `a` is odd. */
export function damagedSite(instruction: string): string {
  const site = scratchFolder();
  cpSync(join(PUBLIC, 'asm'), join(site, 'asm'), { recursive: true });
  const [path, symbol] = [join(site, 'asm', DAMAGED.source), symbolOf(DAMAGED)];
  const damage = [
    `${symbol}:`,
    'movw r30, r22',
    'ld r0, Z',
    'sbrc r0, 0',
    instruction,
    'jmp sound',
  ];
  const sound = readFileSync(path, 'utf8').replaceAll(symbol, 'sound');
  writeFileSync(path, [...damage, sound].join('\n'));
  return site;
}

/** The samples that meet the damage. */
export function oddSamples(seed: string, samples: number): number[] {
  return [...Array(samples).keys()].filter(
    (sample) => (sampleInputs(DAMAGED, seed, sample).values.a as bigint) % 2n === 1n,
  );
}
