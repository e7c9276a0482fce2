import type { Command } from 'commander';
import type { Seen } from '../formats/compare-link';
import { fragmentOf, pageOf } from '../formats/fragment';
import { InputError, reading } from '../formats/input-error';
import { toJson } from '../lab/compare/documents';
import { reproduction } from '../lab/compare/reproduce';
import { readComparison, type CompareRequest } from '../lab/compare/request';
import {
  addCompareOptions,
  printComparison,
  runComparison,
  type CompareOptions,
} from './comparing';
import { EXIT, printJson, printTable, type Context } from './context';

function readLinkWithFigures(text: string): { request: CompareRequest; seen: Seen[] } {
  const fragment = fragmentOf(text);
  if (!fragment.startsWith('#/') || pageOf(fragment) !== 'compare') {
    throw new InputError('it is not a comparison, whose link holds "#/compare?"');
  }
  // Without quotes, a shell ends the command at the ampersand.
  if (/\?v=1$/.test(fragment)) throw new InputError('it is cut short at "&"; put it in quotes');
  const link = readComparison(fragment);
  if (!link?.seen) throw new InputError('it holds no figures to reproduce');
  return { ...link, seen: link.seen };
}

export function addReproduce(program: Command, context: Context): void {
  addCompareOptions(program.command('reproduce'))
    .description('run a comparison again from its link, and say whether the figures are the same')
    .argument('<link>', 'a whole address or just its fragment, in quotes')
    .action(async (text: string, options: CompareOptions) => {
      const link = reading('this link cannot be opened', () => readLinkWithFigures(text));
      const comparison = await runComparison(context, link.request, options);
      const outcome = reproduction(link.seen, comparison);
      if (!outcome.reproduced) context.exitCode = EXIT.wrong;
      if (options.json) return printJson(context, { ...outcome, ...toJson(comparison) });

      printComparison(context, comparison);
      context.print(
        `\n${outcome.reproduced ? 'Reproduced' : 'NOT reproduced'}. ${outcome.summary}`,
      );
      if (outcome.reproduced) return;
      printTable(context, [
        ['Routine', 'Figure', 'In the link', 'Measured now'],
        ...outcome.differences.map(({ id, figure, inLink, measured }) => [
          id,
          figure,
          inLink,
          measured,
        ]),
      ]);
    });
}
