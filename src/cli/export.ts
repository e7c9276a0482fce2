import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../formats/input-error';
import { exportRoutines } from '../lab/export';
import { libraryAt, printJson, type Context } from './context';

export function addExport(program: Command, context: Context): void {
  program
    .command('export')
    .description(
      'write routines as one assembly file, with a C header, an example and an Intel HEX image',
    )
    .argument('<id...>', 'routines from "carrylab list"')
    .requiredOption('--out <dir>', 'the folder to write to')
    .option('--json', 'print JSON')
    .action(async (ids: string[], { out, json }: { out: string; json?: boolean }) => {
      const exported = Object.entries(await exportRoutines(libraryAt(context.site), ids));
      try {
        await mkdir(out, { recursive: true });
        for (const [name, text] of exported) await writeFile(join(out, name), text);
      } catch (error) {
        throw new InputError(`--out: cannot write there: ${(error as Error).message}`);
      }
      const files = exported.map(([name]) => join(out, name));
      if (json) printJson(context, { files });
      else files.forEach((file) => context.print(`wrote ${file}`));
    });
}
