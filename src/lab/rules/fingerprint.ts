// A routine's instructions without their names, so that a copy is known under other labels and registers.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { reachableFrom } from '../../analysis/profile/reach';
import { generalRegisters } from '../../machine/isa';
import { shortHash } from '../../math/hash';
import type { Build } from '../library';

/** Long enough that two authors seldom write the same run by chance. */
const RUN_LENGTH = 12;

export function instructionsOf({ program, entry }: Build): number[] {
  return reachableFrom(program, entry) ?? [...program.image.sites.keys()];
}

/** Each instruction as its words. Jumps lose their targets, and what does nothing is left out. */
function wordsOf(build: Build): string[][] {
  const { program } = build;
  return instructionsOf(build).flatMap((address) => {
    const lifted = program.liftedAt(address);
    const words = program.textAt(address)?.match(/\$?\w+|[+-]/g);
    if (!words || lifted.length === 0) return [];
    const last = lifted[lifted.length - 1];
    return ['target' in last ? words.slice(0, 1) : words];
  });
}

/** Numbers the registers in the order in which they appear. */
function renamer({ program: { isa, convention } }: Build): (run: readonly string[][]) => string {
  const registers = new Set([
    ...generalRegisters(isa).map(({ name }) => name),
    ...convention.pointers.values(),
  ]);
  return (run) => {
    const seen: string[] = [];
    const renamed = (word: string): string => {
      if (!registers.has(word)) return word;
      return `#${seen.includes(word) ? seen.indexOf(word) : seen.push(word) - 1}`;
    };
    return run.map((words) => words.map(renamed).join(' ')).join(';');
  };
}

/** The same for two routines just if their instructions are, but for the choice of registers. */
export function fingerprintOf(build: Build): string {
  return shortHash(utf8ToBytes(renamer(build)(wordsOf(build))));
}

const runs = new WeakMap<Build['program'], ReadonlySet<string>>();

/** Its different runs of consecutive instructions. A very short routine has none. */
export function runsOf(build: Build): ReadonlySet<string> {
  const known = runs.get(build.program);
  if (known) return known;
  const [words, rename] = [wordsOf(build), renamer(build)];
  const found = new Set(
    words.slice(RUN_LENGTH).map((_, at) => rename(words.slice(at, at + RUN_LENGTH))),
  );
  runs.set(build.program, found);
  return found;
}
