// The marks of a check, for people and as CSV.
import { callingNote } from '../catalog/types';
import { oneLine, toCsv } from '../formats/tables';
import { formatCount, plural } from '../formats/units';
import type { Example, Findings } from '../lab/check/findings';
import { NOT_COVERED, type Proof } from '../lab/prove/verdict';
import { Unreachable } from '../lab/work/given-file';
import type { HandIn } from '../lab/work/hand-ins';
import type { Review } from '../lab/work/review';
import type { CallOptions } from '../machine/call';
import { DEFAULT_TARGET } from '../targets';
import { describeSite } from '../toolchain/image';
import { printTable, type Context } from './context';

export interface ProofJson extends Pick<
  Proof,
  'verdict' | 'reason' | 'constantTime' | 'assumptions'
> {
  readonly counterexample: (Pick<Example, 'inputs' | 'cycle'> & CallOptions) | null;
}

export function proofJson({
  verdict,
  reason,
  constantTime,
  assumptions,
  problem,
}: Proof): ProofJson {
  const example = problem?.example;
  const counterexample = example && {
    inputs: example.inputs,
    ...example.call,
    cycle: example.cycle,
  };
  return { verdict, reason, counterexample: counterexample ?? null, constantTime, assumptions };
}

export interface Marked {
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
  /** Where its time varies: the branch, and two inputs that part there. */
  readonly variation: string | null;
  /** The flags that say how it is called, if not as from C. */
  readonly calling: string | null;
  readonly suggestion: { readonly flags: string; readonly sentence: string } | null;
  /** The other hand-ins whose instructions are the same. */
  readonly sameAs: readonly string[];
  /** Null for code that cannot be built, and where no proof was asked for. */
  readonly proof: ProofJson | null;
}

export interface Checked {
  readonly handIn: HandIn;
  readonly target: string;
  readonly findings: Findings & Partial<Review>;
}

function marked(
  { handIn: { name: file, work }, target, findings }: Checked,
  alike: readonly string[],
): Marked {
  const { passed, costs, timing, cases, problems, warnings, calling, suggestion } = findings;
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
    variation: timing?.account ?? null,
    calling: calling ?? null,
    suggestion: suggestion ? { flags: suggestion.flags, sentence: suggestion.sentence } : null,
    sameAs: alike.filter((other) => other !== file),
    proof: findings.proof ? proofJson(findings.proof) : null,
  };
}

export function marksOf(all: readonly Checked[]): Marked[] {
  const groups = new Map<string | undefined, string[]>();
  for (const {
    handIn,
    findings: { fingerprint },
  } of all) {
    if (fingerprint && !groups.get(fingerprint)?.push(handIn.name))
      groups.set(fingerprint, [handIn.name]);
  }
  return all.map((each) => marked(each, groups.get(each.findings.fingerprint) ?? []));
}

/** By file, the number of its group of the same code, from 1. */
function groupsIn(results: readonly Marked[]): Map<string, number> {
  const numbers = new Map<string, number>();
  let count = 0;
  for (const { file, sameAs } of results) {
    if (sameAs.length === 0 || numbers.has(file)) continue;
    count++;
    for (const member of [file, ...sameAs]) numbers.set(member, count);
  }
  return numbers;
}

/** A link may name a chip of its own, which nobody should overlook when marking. */
const namesChips = (results: readonly Marked[]): boolean =>
  results.some(({ target }) => target !== DEFAULT_TARGET.id);

export function printCsv(context: Context, results: readonly Marked[]): void {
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
  const groups = groupsIn(results);
  // These come last, and only where some hand-in has one.
  const extras = Object.entries({
    calling: ({ calling }: Marked) => calling ?? '',
    same_code_group: ({ file }: Marked) => groups.get(file) ?? '',
  }).filter(([, cellOf]) => results.some(cellOf));
  const rows = results.map((result) => [
    ...figures.map((key) => result[key] ?? ''),
    result.problems.map(({ kind }) => kind).join(' '),
    result.problems.map(({ message }) => oneLine(message)).join(' | '),
    result.warnings.map(oneLine).join(' | '),
    ...extras.map(([, cellOf]) => cellOf(result)),
  ]);
  const headings = figures.map((key) =>
    key.replace(/[A-Z]/, (letter) => `_${letter.toLowerCase()}`),
  );
  context.print(
    toCsv([
      [...headings, 'kinds', 'problems', 'warnings', ...extras.map(([heading]) => heading)],
      ...rows,
    ]).trimEnd(),
  );
}

function verdictOf({ passed, problems, warnings }: Marked): string {
  if (passed)
    return warnings.length > 0 ? `passed, ${plural(warnings.length, 'warning')}` : 'passed';
  const kinds = [...new Set(problems.map(({ kind }) => kind))];
  return kinds.includes('file') ? 'NOT READ' : `FAILED (${kinds.join(', ')})`;
}

function remarksOn({
  problems,
  warnings,
  variation,
  calling,
  suggestion,
  proof,
}: Marked): string[] {
  const isOpen = proof?.verdict === 'unknown' && proof.reason !== NOT_COVERED;
  const isOpenTold = problems.some(({ message }) => proof && message.endsWith(proof.reason));
  const isVariationTold = problems.some(({ kind }) => kind === 'timing');
  return [
    ...problems.map(({ kind, message }) => `${kind}: ${message}`),
    ...warnings.map((warning) => `warning: ${warning}`),
    ...(variation && !isVariationTold ? [`varies: ${variation}`] : []),
    ...(isOpen && !isOpenTold ? [`not proved: ${proof.reason}`] : []),
    ...(calling ? [`own ABI: ${callingNote(calling)}`] : []),
    ...(suggestion ? [`suggestion: ${suggestion.sentence} To check it so:`, suggestion.flags] : []),
  ];
}

export function printForPeople(context: Context, results: readonly Marked[]): void {
  const figure = (value: number | null): string => (value === null ? '–' : formatCount(value));
  const hasChips = namesChips(results);
  const hasProofs = results.some(({ proof }) => proof?.verdict === 'proved');
  const rows = results.map((result) => [
    oneLine(result.file),
    verdictOf(result) + (result.calling ? ', own ABI' : ''),
    ...[result.cycles, result.flashBytes, result.stackBytes].map(figure),
    result.constantTime === null ? '–' : result.constantTime ? 'constant' : 'varies',
    ...(hasChips ? [oneLine(result.target)] : []),
    ...(hasProofs ? [result.proof?.verdict ?? '–'] : []),
  ]);
  printTable(
    context,
    [
      [
        'FILE',
        'VERDICT',
        'CYCLES',
        'FLASH',
        'STACK',
        'TIME',
        ...(hasChips ? ['CHIP'] : []),
        ...(hasProofs ? ['PROOF'] : []),
      ],
      ...rows,
    ],
    [false, false, true, true, true],
  );
  for (const result of results) {
    const remarks = remarksOn(result);
    if (remarks.length > 0) context.print(`\n${oneLine(result.file)}`);
    for (const remark of remarks) context.print(`  ${oneLine(remark)}`);
  }
  const groups = [...groupsIn(results)];
  for (const number of new Set(groups.map(([, each]) => each))) {
    const files = groups.flatMap(([file, each]) => (each === number ? oneLine(file) : []));
    context.print(`${number === 1 ? '\n' : ''}The same instructions: ${files.join(', ')}`);
  }
}
