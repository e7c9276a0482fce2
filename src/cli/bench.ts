import type { Command } from 'commander';
import { readCount } from '../formats/amount';
import { reading } from '../formats/input-error';
import type { Work } from '../formats/work';
import { DOCUMENTS } from '../lab/compare/documents';
import { DEFAULT_SAMPLES } from '../lab/compare/request';
import { DEFAULT_SEED } from '../lab/inputs';
import { freeId } from '../lab/work/chip';
import {
  addCompareOptions,
  formatOption,
  printComparison,
  runComparison,
  type CompareOptions,
} from './comparing';
import type { Context } from './context';
import { addDeclaration, subjectsIn, type DeclaringOptions } from './declaring';

interface Options extends CompareOptions, DeclaringOptions {
  readonly samples: string;
  readonly seed: string;
  readonly label?: string;
}

export function addBench(program: Command, context: Context): void {
  addDeclaration(addCompareOptions(program.command('bench')))
    .description('compare routines on the same inputs, and make a link that reproduces the figures')
    .argument('<id...>', 'routines from "carrylab list", or with --as files of your own')
    .option('--samples <count>', 'how many inputs', String(DEFAULT_SAMPLES))
    .option('--seed <seed>', 'any text', DEFAULT_SEED)
    .option('--label <text>', 'a title for the link and the documents')
    .addOption(formatOption())
    .action(async (ids: string[], options: Options) => {
      const routines: string[] = [];
      const own: Record<string, Work> = {};
      for (const word of ids) {
        for (const { id, work } of await subjectsIn(word, options)) {
          const free = work ? freeId(id, own) : id;
          routines.push(free);
          if (work) own[free] = work;
        }
      }
      const request = {
        routines,
        own,
        samples: reading('samples', () => readCount(options.samples)),
        seed: options.seed,
        label: options.label,
      };
      const comparison = await runComparison(context, request, options);
      const format = options.json ? 'json' : options.format;
      if (format) context.print(DOCUMENTS[format].write(comparison, '').trimEnd());
      else printComparison(context, comparison);
    });
}
