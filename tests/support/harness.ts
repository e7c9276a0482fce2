// For subroutines that are not catalog entries: a few lines of assembly stand in as the routine.
import { expect } from 'vitest';
import type { Operation, Values } from '../../src/catalog/types';
import { invoke, judge } from '../../src/lab/invoke';
import { Library } from '../../src/lab/library';
import { library } from './library';

export function harnessBuild(source: string, operation: Operation) {
  const routine = {
    id: 'harness',
    source: 'harness.S',
    operation,
    title: '',
    explanation: '',
    constantTime: false,
  };
  return new Library(async (path) => (path === routine.source ? source : library.read(path))).build(
    routine,
  );
}

/**
 * Checks `source`'s routine `harness` on each case, and returns how many paths it took.
 * With `alias`, those two arguments share their memory in every other case.
 */
export async function checkHarness(
  source: string,
  operation: Operation,
  cases: readonly Values[],
  alias?: readonly [string, string],
) {
  const build = await harnessBuild(source, operation);
  const paths = new Set<string>();
  for (const [salt, inputs] of cases.entries()) {
    const machine = invoke(build, inputs, { salt, alias: salt % 2 ? alias : undefined });
    machine.runTo(Infinity);
    expect(judge(operation, inputs, machine).problems, `case ${salt}`).toEqual([]);
    paths.add(`${machine.path} ${machine.cycles}`);
  }
  return paths.size;
}
