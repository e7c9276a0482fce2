import { expect } from 'vitest';
import { CATALOG } from '../../src/catalog';
import { run } from '../../src/lab/run';
import { library } from './library';

/** The ids of every variant of an operation such as `secp160r1/pmul`. */
export function variantsOf(operation: string) {
  const ids = CATALOG.map(({ id }) => id).filter((id) => id.startsWith(`${operation}/`));
  if (ids.length === 0) throw new Error(`no routine is a ${operation}`);
  return ids;
}

/** What the chip computed, which BigInt must agree with too. */
export async function outputsOf(id: string, inputs: Record<string, string>) {
  const { outputs, problems } = await run(library, { id, inputs });
  expect(problems).toEqual([]);
  return outputs;
}
