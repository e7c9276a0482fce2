import type { Command } from 'commander';
import { findRoutine } from '../catalog';
import { callingNote, conversionNote, hardwareWarning, targetOf } from '../catalog/types';
import { attempt, InputError, quote, reading } from '../formats/input-error';
import { resultLines } from '../formats/result';
import { formatCount, formatQuantity } from '../formats/units';
import { packWork } from '../formats/work';
import { DEFAULT_SEED } from '../lab/inputs';
import type { Library } from '../lab/library';
import type { RunReport, RunRequest } from '../lab/report';
import { record, run } from '../lab/run';
import { toSpeedscope } from '../lab/speedscope';
import { load } from '../lab/work/load';
import { describeClock } from '../machine/platform';
import { EXIT, libraryAt, printJson, printTable, type Context } from './context';
import { addDeclaration, subjectsIn, type DeclaringOptions } from './declaring';
import { writeOutput } from './output-files';
import { readValueFile } from './value-file';

interface Options extends DeclaringOptions {
  readonly seed: string;
  readonly littleEndian?: boolean;
  readonly speedscope?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

function readAssignments(words: readonly string[]): Record<string, string> {
  const inputs = new Map<string, string>();
  for (const word of words) {
    const parts = /^\s*(\w+)\s*=([^]*)/.exec(word);
    if (!parts) {
      throw new InputError(
        `${quote(word)} is not name=value; put quotes around a value with spaces`,
      );
    }
    const name = parts[1].toLowerCase();
    if (inputs.has(name)) throw new InputError(`${name}: is given twice`);
    inputs.set(
      name,
      reading(name, () =>
        name !== 'message' && parts[2].startsWith('@')
          ? readValueFile(parts[2].slice(1))
          : parts[2],
      ),
    );
  }
  return Object.fromEntries(inputs);
}

function sizesOf({ area, criticalPath, flashBytes, stackBytes }: RunReport): string[][] {
  if (area !== undefined) {
    return [
      ['area', `${formatCount(area)} µm²`],
      ['critical path', `${criticalPath?.toFixed(1)} ns`],
    ];
  }
  return [
    ['flash', `${formatCount(flashBytes)} bytes`],
    ['stack', `${formatCount(stackBytes)} bytes`],
  ];
}

function describe(report: RunReport): string[][] {
  const { board, isCircuit } = targetOf(report.id);
  const { seconds, joules } = report;
  const wrong = resultLines(report.expected).map(([label, text]) => [`BigInt's ${label}`, text]);
  return [
    ['routine', report.id],
    ...(report.hardware ? [['hardware', hardwareWarning(report.hardware)]] : []),
    ...Object.entries(report.inputs).map(([name, text]) => [
      name,
      `${text} (${report.readings[name]})`,
    ]),
    ...resultLines(report.outputs),
    ...(report.verified ? [] : wrong),
    ...report.remarks.map((remark) => ['note', remark]),
    ['verdict', report.verified ? 'matches BigInt' : `WRONG: ${report.problems.join('; ')}`],
    ['cycles', `${formatCount(report.cycles)} (core ${formatCount(report.coreCycles)})`],
    ...(report.calling ? [['', callingNote(report.calling)]] : []),
    ...(report.hostConverts ? [['', conversionNote(report.hostConverts)]] : []),
    [
      isCircuit
        ? `at ${describeClock(board)}`
        : `on ${/^[aeiou]/i.test(board.name) ? 'an' : 'a'} ${board.name}`,
      formatQuantity(seconds, 's') + (joules === null ? '' : `, ${formatQuantity(joules, 'J')}`),
    ],
    ...sizesOf(report),
    ['link', report.link],
  ];
}

/** A user's file joins the library. Its link holds the code, unless that is too large for one. */
async function adopted(
  library: Library,
  word: string,
  options: Options,
): Promise<Pick<RunRequest, 'id' | 'code'>> {
  const subjects = await subjectsIn(word, options);
  if (subjects.length > 1)
    throw new InputError(`${word} holds ${subjects.length} works; run one, or bench them all`);
  const { id = word, work } = subjects.at(0) ?? {};
  if (!work) return { id };
  await library.adopt(findRoutine(id), await load(library, id, work));
  const code = attempt(() => packWork(work));
  return { id, code: code instanceof InputError ? undefined : code };
}

export function addRun(program: Command, context: Context): void {
  addDeclaration(program.command('run'))
    .description('run a routine on the simulated chip, and check its result')
    .argument('<id>', 'a routine from "carrylab list", or with --as a file of your own')
    .argument('[name=value...]', 'inputs, or name=@file; those left out are drawn from the seed')
    .option('--seed <seed>', 'any text', DEFAULT_SEED)
    .option('--little-endian', 'byte arrays list their least significant byte first')
    .option('--speedscope <file>', "write the run's profile for speedscope")
    .option('--force', 'overwrite a profile that has been edited')
    .option('--json', 'print JSON')
    .action(async (id: string, words: string[], options: Options) => {
      const { seed, littleEndian, speedscope, force, json } = options;
      const library = libraryAt(context.site);
      const request = {
        ...(await adopted(library, id, options)),
        inputs: readAssignments(words),
        seed: seed.trim(),
        littleEndian,
      };
      const report = await run(library, request);
      if (speedscope !== undefined) {
        const text = toSpeedscope(await record(library, request), `seed "${request.seed}"`);
        await writeOutput('--speedscope', [{ path: speedscope, text, syntax: 'json' }], force);
      }
      if (json) printJson(context, report);
      else printTable(context, describe(report));
      if (!report.verified) context.exitCode = EXIT.wrong;
    });
}
