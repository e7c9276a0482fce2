import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { exportRoutines } from '../../src/lab/export';
import { carrylab } from './command';
import { library } from './library';
import { scratchFolder } from './scratch';

/** Gives the folder. The shared library has built and measured most routines before. */
export async function exported(ids: readonly string[], out = scratchFolder()): Promise<string> {
  for (const { name, text } of await exportRoutines(library, ids))
    writeFileSync(join(out, name), text);
  return out;
}

/** The same by the command. `words` are ids and options. */
export async function exportedByCommand(words: readonly string[]): Promise<string> {
  const out = scratchFolder();
  expect((await carrylab(['export', ...words, '--out', out])).stderr).toBe('');
  return out;
}
