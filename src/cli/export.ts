import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../formats/input-error';
import { exportRoutines } from '../lab/export';
import type { ExportedFile } from '../machine/export';
import { chipOption, onChip } from './chip';
import { libraryAt, printJson, type Context } from './context';
import { writeOutput, type OutputFile } from './output-files';

interface Options {
  readonly out: string;
  readonly chip?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

function syntaxOf({ lineComment }: ExportedFile): OutputFile['syntax'] {
  if (lineComment === undefined) return 'hex';
  return lineComment === ';' ? 'assembly' : 'c';
}

export function addExport(program: Command, context: Context): void {
  program
    .command('export')
    .description(
      'write routines as one assembly file, with a C header, an example and an Intel HEX image; or circuits as Verilog, with a test bench',
    )
    .argument('<id...>', 'routines from "carrylab list"')
    .requiredOption('--out <dir>', 'the folder to write to')
    .addOption(chipOption())
    .option('--force', 'overwrite files that have been edited')
    .option('--json', 'print JSON')
    .action(async (ids: string[], { out, chip, force, json }: Options) => {
      const onTheChip = ids.map((id) => onChip(id, chip));
      const exported = await exportRoutines(libraryAt(context.site), onTheChip);
      await mkdir(out, { recursive: true }).catch((error: Error) => {
        throw new InputError(`--out: cannot write there: ${error.message}`);
      });
      const output = exported.map((file) => ({
        path: join(out, file.name),
        text: file.text,
        syntax: syntaxOf(file),
      }));
      await writeOutput('--out', output, force);
      const files = output.map(({ path }) => path);
      if (json) printJson(context, { files });
      else files.forEach((file) => context.print(`wrote ${file}`));
    });
}
