import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../formats/input-error';
import { exportRoutines } from '../lab/export';
import { exportLibrary } from '../lab/export/library';
import type { Library } from '../lab/library';
import type { ExportedFile } from '../machine/export';
import { chipOption, onChip } from './chip';
import { libraryAt, printJson, type Context } from './context';
import { writeOutput, type OutputFile } from './output-files';

interface Options {
  readonly out: string;
  readonly arduino?: boolean;
  readonly chip?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

function syntaxOf({ lineComment }: ExportedFile): OutputFile['syntax'] {
  if (lineComment === undefined) return 'bare';
  return lineComment === ';' ? 'assembly' : 'c';
}

function filesFor(library: Library, ids: string[], { arduino, chip }: Options) {
  if (!arduino) {
    if (ids.length === 0) throw new InputError('name the routines to export, or give --arduino');
    return exportRoutines(
      library,
      ids.map((id) => onChip(id, chip)),
    );
  }
  if (ids.length > 0 || chip !== undefined)
    throw new InputError(
      '--arduino takes no routine and no --chip: the library has all, for every board',
    );
  return exportLibrary(library);
}

export function addExport(program: Command, context: Context): void {
  program
    .command('export')
    .description(
      'write routines as one assembly file, with a C header, an example and an Intel HEX image; or circuits as Verilog, with a test bench; or the Arduino library',
    )
    .argument('[id...]', 'routines from "carrylab list"')
    .requiredOption('--out <dir>', 'the folder to write to')
    .option('--arduino', 'write the Arduino library, as <dir>/Carrylab')
    .addOption(chipOption())
    .option('--force', 'overwrite files that have been edited')
    .option('--json', 'print JSON')
    .action(async (ids: string[], options: Options) => {
      const { out, force, json } = options;
      const output = (await filesFor(libraryAt(context.site), ids, options)).map((file) => ({
        path: join(out, file.name),
        text: file.text,
        syntax: syntaxOf(file),
      }));
      for (const { path } of output)
        await mkdir(dirname(path), { recursive: true }).catch((error: Error) => {
          throw new InputError(`--out: cannot write there: ${error.message}`);
        });
      await writeOutput('--out', output, force);
      const files = output.map(({ path }) => path);
      if (json) printJson(context, { files });
      else files.forEach((file) => context.print(`wrote ${file}`));
    });
}
