import type { Command } from 'commander';
import { CATALOG } from '../catalog';
import { formOf } from '../catalog/forms';
import { symbolOf } from '../catalog/types';
import { printJson, printTable, type Context } from './context';

export function addList(program: Command, context: Context): void {
  program
    .command('list')
    .description('list the routines')
    .option('--json', 'print JSON')
    .action(({ json }: { json?: boolean }) => {
      const entries = CATALOG.map((routine) => ({
        id: routine.id,
        symbol: symbolOf(routine),
        constantTime: routine.constantTime,
        title: routine.title,
        inputs: Object.keys(formOf(routine.operation).fields),
      }));
      if (json) return printJson(context, entries);
      printTable(context, [
        ['ID', 'INPUTS', 'TIME', 'WHAT IT IS'],
        ...entries.map(({ id, inputs, constantTime, title }) => [
          id,
          inputs.join(' '),
          constantTime ? 'constant' : 'varies',
          title,
        ]),
      ]);
    });
}
