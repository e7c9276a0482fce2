// What a family says about a circuit's run. It only reads signals, and computes nothing of its own.
import type { Circuit, Signals } from '../../machine/circuit';
import type { Category } from '../category';
import type { Diagram } from './diagram';

export interface Command {
  /** Its kind, as "MUL". */
  readonly name: string;
  /** With its operands, as "T ← y1·T". */
  readonly text: string;
  readonly category: Category;
  /** The part of the program, as "Doubling". */
  readonly phase: string;
  /** The digit of the scalar that it serves. Its value may be known only to later commands. */
  readonly digit?: { readonly place: number; readonly value?: number };
}

export interface Stage {
  /** The bits that the clock takes, or a name such as "round 3". */
  readonly label: string;
  readonly category: Category;
  /** It goes on through the neighbouring clocks that have the same label. */
  readonly isLong?: boolean;
}

export interface SourceLine {
  readonly file: string;
  /** From 1. */
  readonly line: number;
}

export interface Scene extends SourceLine {
  readonly sentence: string;
  readonly diagram: Diagram;
}

export interface CircuitGuide {
  /** The signals to draw as waves, each with its label. */
  readonly waves: Readonly<Record<string, string>>;
  /** The one that the next clock belongs to. */
  command(now: Signals): Command;
  /** The next clock's part in its command. */
  stage(now: Signals): Stage;
  /** One clock, from the signals on either side of its edge. It is the command's `nth`, from 1. */
  scene(before: Signals, after: Signals, nth: number): Scene;
}

export type GuideMaker = (circuit: Circuit) => CircuitGuide;

export const numberIn = (signals: Signals, name: string): number => Number(signals.read(name));

/** The first line that holds this text. */
export function lineWith({ sources }: Circuit, file: string, text: string): SourceLine {
  const lines = (sources.get(file) ?? '').split('\n');
  const index = lines.findIndex((line) => line.includes(text));
  if (index < 0) throw new Error(`${file} has no line with ${text}`);
  return { file, line: index + 1 };
}

export interface ProgramStep extends SourceLine {
  readonly section: string;
  /** Its comment: what its result stands for. */
  readonly meaning?: string;
}

const STEP = /^ *(\w+) \+ \d+: +command = .*?;(?: *\/\/ (.*))?$/;

/** A microprogram's steps, which its source lists in the order of their numbers. */
export function programIn({ sources }: Circuit, file: string): ProgramStep[] {
  return (sources.get(file) ?? '').split(/\r?\n/).flatMap((text, index) => {
    const [, section, meaning] = STEP.exec(text) ?? [];
    return section ? { file, line: index + 1, section, meaning } : [];
  });
}
