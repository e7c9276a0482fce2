// How a problem names its places and its input.
import { rawFormOf } from '../../catalog/operations/own';
import { formatAddress } from '../../formats/units';
import { describeSite } from '../../toolchain/image';
import type { Build } from '../library';
import type { Case } from './cases';
import type { Example, Mark, Problem } from './findings';
import type { Trial } from './trial';

/** Code without a source has no line to mark. */
export function marksAt({ program }: Build, pc: number, role: string, cycle?: number): Mark[] {
  const site = program.image.sites.get(pc);
  return site ? [{ site, role, cycle }] : [];
}

export function placeOf({ program }: Build, pc: number): string {
  const site = program.image.sites.get(pc);
  return site ? describeSite(site) : formatAddress(pc);
}

export function instructionText({ program }: Build, pc: number): string {
  const text = program.textAt(pc);
  return text ? `\`${text}\`` : 'the word';
}

/** The instruction in backticks, then "at mul.S:52". */
export function instructionAndPlace(build: Build, pc: number): string {
  return `${instructionText(build, pc)} at ${placeOf(build, pc)}`;
}

export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** What a shrunk case needs besides its inputs. */
function conditionsOf({ call: { alias, salt } }: Case): string {
  return sentences(
    alias && `It happens only when ${alias[0]} and ${alias[1]} are the same memory.`,
    Boolean(salt) &&
      'It depends on what the registers, flags or memory held before the call, or on where the ' +
        'arguments lie.',
  );
}

interface Report extends Pick<Problem, 'kind' | 'summary' | 'marks' | 'wrong'> {
  /** The summary again, with the places that the marks show. */
  readonly located: string;
  readonly cycle: number;
  /** Whether the alias and the salt are known to be needed. */
  readonly shrunk: boolean;
}

export function writtenInputs({ routine }: Build, { inputs }: Case): Example['inputs'] {
  const fields = Object.entries(rawFormOf(routine.operation).fields);
  return Object.fromEntries(fields.map(([name, field]) => [name, field.write(inputs[name])]));
}

/** As the command takes them. */
export function asArguments(inputs: Example['inputs']): string {
  return Object.entries(inputs)
    .map(([name, text]) => `${name}=${text}`)
    .join(' ');
}

export function problemFrom(build: Build, shown: Trial, report: Report): Problem {
  const { located, cycle, shrunk, summary, ...rest } = report;
  // Explore must go on past any stray access that comes before the problem.
  const isAfterStray = shown.machine.strays().some((stray) => stray.cycle < cycle);
  const call = isAfterStray ? { ...shown.call, tolerant: true } : shown.call;
  const example: Example = { inputs: writtenInputs(build, shown), call, cycle };
  const conditions = shrunk && conditionsOf(shown);
  return {
    ...rest,
    summary: sentences(summary, conditions),
    message: sentences(located, conditions, `Input: ${asArguments(example.inputs)}`),
    example,
  };
}
