// The code that a user can start from.
import { findRoutine, variantsOf } from '../../catalog';
import { readDeclared } from '../../catalog/declared/id';
import { isFor, onTarget, operationIdOf, targetOf, withoutTarget } from '../../catalog/types';
import type { Work } from '../../formats/work';
import { DEFAULT_TARGET } from '../../targets';
import { findOperationId } from '../declare/operation';
import type { Library } from '../library';
import { chipField } from './chip';

const PLAIN_SOURCE = 'any/mul-plain.S';

/** For `intN/mul/plain` at a size that the catalog lacks. Throws an InputError for an impossible one. */
export function plainBytes(id: string): number | undefined {
  const name = withoutTarget(id).trim().toLowerCase();
  const operationId = operationIdOf(name);
  const isListed = variantsOf(operationId).some((each) => each.id === name);
  if (isListed || !name.endsWith('/mul/plain') || !isFor(id, DEFAULT_TARGET)) return undefined;
  const declared = readDeclared(operationId);
  return declared && 'bytes' in declared ? declared.bytes : undefined;
}

/** In its normal form. Throws an InputError if there is no such start. */
export function findStart(typed: string): string {
  const bytes = plainBytes(typed);
  return bytes ? onTarget(`int${8 * bytes}/mul/plain`, targetOf(typed).id) : findRoutine(typed).id;
}

async function plainWork(library: Library, id: string, bytes: number): Promise<Work> {
  const text = (await library.read(PLAIN_SOURCE)).replace(/(?<=^\.set BYTES, )\d+/m, String(bytes));
  return {
    as: `int${8 * bytes}/mul`,
    ...chipField(targetOf(id).id),
    files: [{ name: `mul${8 * bytes}.S`, text }],
  };
}

/** A shipped routine as a work of its own, which later changes to our files cannot break. */
export async function workFrom(library: Library, id: string): Promise<Work> {
  const bytes = plainBytes(id);
  if (bytes) return plainWork(library, id, bytes);
  const routine = findRoutine(id);
  const { sources } = await library.build(routine);
  const names = [
    routine.source,
    ...[...sources.keys()].filter((name) => name !== routine.source).sort(),
  ];
  const files = names.map((name) => ({ name, text: sources.get(name) ?? '' }));
  const chip = chipField(targetOf(routine.id).id);
  return { as: findOperationId(routine.id), ...chip, files, start: withoutTarget(routine.id) };
}
