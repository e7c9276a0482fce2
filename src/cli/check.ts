import { Option, type Command } from 'commander';
import { targetOf } from '../catalog/types';
import { InputError, reading } from '../formats/input-error';
import { oneLine, toCsv } from '../formats/tables';
import { formatCount, plural } from '../formats/units';
import type { Findings } from '../lab/check/findings';
import { chipField, chipOf, type Claim } from '../lab/work/chip';
import { Unreachable } from '../lab/work/given-file';
import type { HandIn } from '../lab/work/hand-ins';
import { findOperationId } from '../lab/work/load';
import { review, unreadable } from '../lab/work/review';
import { DEFAULT_TARGET, loadProcessor } from '../targets';
import { describeSite } from '../toolchain/image';
import { chipOption, onChip } from './chip';
import { EXIT, libraryAt, printJson, printTable, type Context } from './context';
import { handInsIn } from './work-files';

interface Options {
  readonly as: string;
  readonly chip?: string;
  readonly symbol?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

interface Marked {
  readonly file: string;
  readonly target: string;
  readonly passed: boolean;
  readonly cycles: number | null;
  readonly coreCycles: number | null;
  readonly flashBytes: number | null;
  readonly stackBytes: number | null;
  readonly constantTime: boolean | null;
  readonly cases: number;
  readonly problems: readonly { readonly kind: string; readonly message: string }[];
  readonly warnings: readonly string[];
}

function marked({ name: file, work }: HandIn, target: string, findings: Findings): Marked {
  const { passed, costs, timing, cases, problems, warnings } = findings;
  return {
    file,
    target,
    passed,
    cycles: costs?.cycles ?? null,
    coreCycles: costs?.coreCycles ?? null,
    flashBytes: costs?.flashBytes ?? null,
    stackBytes: costs?.stackBytes ?? null,
    constantTime: timing?.constant ?? null,
    cases,
    problems: problems.map(({ kind, message }) => ({
      kind: work instanceof Unreachable ? 'file' : kind,
      message,
    })),
    warnings: warnings.map(({ site, reason }) => `${describeSite(site)}: ${reason}`),
  };
}

/** A link may name a chip of its own, which nobody should overlook when marking. */
const namesChips = (results: readonly Marked[]): boolean =>
  results.some(({ target }) => target !== DEFAULT_TARGET.id);

function printCsv(context: Context, results: readonly Marked[]): void {
  const figures = [
    'file',
    'passed',
    'cycles',
    'coreCycles',
    'flashBytes',
    'stackBytes',
    'constantTime',
    ...(namesChips(results) ? (['target'] as const) : []),
  ] as const;
  const rows = results.map((result) => [
    ...figures.map((key) => result[key] ?? ''),
    result.problems.map(({ kind }) => kind).join(' '),
    result.problems.map(({ message }) => oneLine(message)).join(' | '),
    result.warnings.map(oneLine).join(' | '),
  ]);
  const headings = figures.map((key) =>
    key.replace(/[A-Z]/, (letter) => `_${letter.toLowerCase()}`),
  );
  context.print(toCsv([[...headings, 'kinds', 'problems', 'warnings'], ...rows]).trimEnd());
}

function verdictOf({ passed, problems, warnings }: Marked): string {
  if (passed)
    return warnings.length > 0 ? `passed, ${plural(warnings.length, 'warning')}` : 'passed';
  const kinds = problems.map(({ kind }) => kind);
  return kinds.includes('file') ? 'NOT READ' : `FAILED (${kinds.join(', ')})`;
}

function printForPeople(context: Context, results: readonly Marked[]): void {
  const figure = (value: number | null): string => (value === null ? '–' : formatCount(value));
  const hasChips = namesChips(results);
  const rows = results.map((result) => [
    oneLine(result.file),
    verdictOf(result),
    ...[result.cycles, result.flashBytes, result.stackBytes].map(figure),
    result.constantTime === null ? '–' : result.constantTime ? 'constant' : 'varies',
    ...(hasChips ? [oneLine(result.target)] : []),
  ]);
  printTable(
    context,
    [
      ['FILE', 'VERDICT', 'CYCLES', 'FLASH', 'STACK', 'TIME', ...(hasChips ? ['CHIP'] : [])],
      ...rows,
    ],
    [false, false, true, true, true],
  );
  for (const { file, problems, warnings } of results) {
    if (problems.length + warnings.length > 0) context.print(`\n${oneLine(file)}`);
    for (const { kind, message } of problems) context.print(`  ${kind}: ${oneLine(message)}`);
    for (const warning of warnings) context.print(`  warning: ${oneLine(warning)}`);
  }
}

/** By --chip, or after an @ in --as. With neither, a link keeps its own chip. */
function chipAskedFor({ as, chip }: Options): Pick<Claim, 'chip'> {
  if (chip === undefined && !as.includes('@')) return {};
  const id = onChip(as, chip);
  return chipField(reading('--as', () => targetOf(id)).id);
}

export function addCheck(program: Command, context: Context): void {
  program
    .command('check')
    .description('check your own routines, or a whole folder of them, and say what each costs')
    .argument(
      '<file...>',
      'assembly, ELF or Intel HEX; or a folder, a zip archive or a link from the Edit page',
    )
    .requiredOption('--as <operation>', 'what each claims to compute, such as int160/mul')
    .addOption(chipOption('the chip that they are for'))
    .option('--symbol <name>', "the routine's label, or its byte address")
    .option('--json', 'print JSON')
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .action(async (words: string[], options: Options) => {
      const as = reading('--as', () => findOperationId(options.as));
      const chip = chipAskedFor(options);
      await loadProcessor(chip.chip);
      const library = libraryAt(context.site);
      context.progress(0);
      let handIns: HandIn[] = [];
      for (const word of words) handIns = handIns.concat(await handInsIn(word, { as, ...chip }));
      const results: Marked[] = [];
      for (const handIn of handIns) {
        context.progress(results.length / handIns.length);
        const { name, work } = handIn;
        // Leave out the routine that the work was begun from, which could attach a peripheral.
        // Every hand-in is marked on a stock chip.
        const findings =
          work instanceof InputError
            ? unreadable(work)
            : await review(library, {
                ...work,
                as,
                ...chip,
                start: undefined,
                symbol: options.symbol ?? work.symbol,
              });
        results.push(
          marked(
            handIn,
            chipOf(work instanceof InputError ? chip : { ...work, ...chip }),
            findings,
          ),
        );
        if (work instanceof Unreachable)
          context.complain(`error: ${oneLine(name)}: ${work.message}`);
        const status =
          work instanceof Unreachable ? EXIT.badInput : findings.passed ? EXIT.fine : EXIT.wrong;
        context.exitCode = Math.max(context.exitCode, status);
      }
      context.progress(undefined);
      (options.json ? printJson : options.csv ? printCsv : printForPeople)(context, results);
    });
}
