// What is asked of one run, and what is said of it, on any target.
import type { MnemonicCount } from '../analysis/profile/mnemonics';
import { targetOf, type Json, type Operation, type Routine, type Values } from '../catalog/types';
import { formOf } from '../catalog/values/forms';
import { writeLink } from '../formats/link';
import type { Fault } from '../machine/fault';
import { costOf, type Cost } from '../machine/platform';
import type { Run } from '../machine/run';
import type { InputRequest, Inputs } from './inputs';
import { judge } from './invoke';

export interface RunRequest extends InputRequest {
  readonly id: string;
  /** For an own routine, which the library must have adopted: what its link holds. */
  readonly code?: string;
  readonly budget?: number;
}

export interface RunReport extends Cost {
  readonly id: string;
  readonly target: string;
  readonly code?: string;
  readonly inputs: Readonly<Record<string, string>>;
  readonly readings: Readonly<Record<string, string>>;
  readonly outputs: Readonly<Record<string, Json>>;
  readonly expected: Readonly<Record<string, Json>>;
  /** What the values stand for, where that is not plain. */
  readonly remarks: readonly string[];
  /** What it needs beyond a stock chip. */
  readonly hardware: string | null;
  /** What the host converts for it, which its cycles leave out. */
  readonly hostConverts: string | null;
  /** The flags that say how it is called, if not as from C. */
  readonly calling: string | null;
  readonly verified: boolean;
  readonly problems: readonly string[];
  readonly cycles: number;
  readonly coreCycles: number;
  readonly flashBytes: number;
  readonly stackBytes: number;
  /** Of a circuit, in µm² and ns. */
  readonly area?: number;
  readonly criticalPath?: number;
  /** For a circuit, its kinds of command. */
  readonly mnemonics: readonly MnemonicCount[];
  readonly link: string;
  /** As from a signature to its verification. */
  readonly followUp?: { readonly title: string; readonly about: string; readonly link: string };
}

function toJson({ outputs, status }: Operation, values: Values): Record<string, Json> {
  const entries = Object.entries(outputs).flatMap(([name, type]): [string, Json][] => {
    const json = type.toJson(values[name]);
    return type.unnamed ? Object.entries(json as Record<string, Json>) : [[name, json]];
  });
  if (status) entries.push([status.name, values.status === true]);
  return Object.fromEntries(entries);
}

type Figures = Pick<
  RunReport,
  'cycles' | 'coreCycles' | 'flashBytes' | 'area' | 'criticalPath' | 'mnemonics'
>;

export function reportOf(
  routine: Routine,
  request: RunRequest,
  { values, texts, readings }: Inputs,
  machine: Run,
  figures: Figures,
  fault?: Fault,
): RunReport {
  const { outputs, expected, ...verdict } = judge(routine.operation, values, machine);
  const target = targetOf(routine.id);
  const problems = fault ? [fault.message] : verdict.problems;
  const next =
    problems.length === 0
      ? formOf(routine.operation).followUp?.(texts, outputs, routine.id)
      : undefined;
  return {
    id: routine.id,
    target: target.id,
    code: request.code,
    inputs: texts,
    readings,
    outputs: toJson(routine.operation, outputs),
    expected: toJson(routine.operation, expected),
    remarks: (problems.length === 0 && routine.operation.remarks?.(values, outputs)) || [],
    hardware: routine.hardware?.name ?? null,
    hostConverts: routine.operation.hostConverts ?? null,
    calling: machine.call.calling?.flags ?? null,
    verified: problems.length === 0,
    problems,
    ...figures,
    ...costOf(figures.cycles, target.board),
    stackBytes: machine.stackBytes,
    link: writeLink({
      routine: routine.id,
      code: request.code,
      inputs: texts,
      at: 0,
      view: 'summary',
    }),
    followUp: next && {
      title: next.title,
      about: next.about,
      link: writeLink({ ...next, at: 0, view: 'summary' }),
    },
  };
}
