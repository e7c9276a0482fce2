import { expect } from 'vitest';
import { CATALOG } from '../../src/catalog';
import { isFor } from '../../src/catalog/types';
import { run } from '../../src/lab/run';
import { findTarget } from '../../src/targets';
import { library } from './library';

/** Those that are written for this target's architecture. */
export const routinesFor = (target: string) =>
  CATALOG.filter(({ id }) => isFor(id, findTarget(target)));

export const AVR_ROUTINES = routinesFor('atmega128');
export const CIRCUITS = routinesFor('asic');

/** The ids of every AVR variant of an operation such as `secp160r1/pmul`. */
export function variantsOf(operation: string) {
  const ids = AVR_ROUTINES.map(({ id }) => id).filter((id) => id.startsWith(`${operation}/`));
  if (ids.length === 0) throw new Error(`no routine is a ${operation}`);
  return ids;
}

/** What the chip computed, which BigInt must agree with too. */
export async function outputsOf(id: string, inputs: Record<string, string>) {
  const { outputs, problems } = await run(library, { id, inputs });
  expect(problems).toEqual([]);
  return outputs;
}
