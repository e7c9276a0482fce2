// The flags that declare a user's routine, which `check`, `run` and `bench` share.
import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { findRoutine } from '../catalog';
import { targetOf } from '../catalog/types';
import { readCountWithin } from '../formats/amount';
import {
  CALLING_KEYS,
  DECLARATION_KEYS,
  DECLARATION_LIMITS,
  flagsOf,
  OPERATION_KEYS,
  partOf,
} from '../formats/declaration';
import { attempt, InputError, reading } from '../formats/input-error';
import type { Work } from '../formats/work';
import { callingOf } from '../lab/declare/calling';
import { findOperationId } from '../lab/declare/operation';
import { chipField, chipOf, operationOf, routineIdOf, type Claim } from '../lab/work/chip';
import { loadProcessor } from '../targets';
import { addBuildOptions, type BuildOptions } from './build-options';
import { chipOption, onChip } from './chip';
import { handInsIn } from './work-files';

export interface DeclaringOptions extends BuildOptions {
  readonly as?: string;
  readonly modulus?: string;
  readonly montgomery?: boolean;
  readonly lazy?: boolean;
  readonly chip?: string;
  readonly pointers?: string;
  readonly set?: string;
  readonly clobbers?: string;
  readonly scratch?: string;
  readonly symbol?: string;
}

/** A flag that is given again adds to its list. */
const joined = (value: string, before?: string): string => (before ? `${before},${value}` : value);

export function addDeclaration(command: Command): Command {
  return addBuildOptions(
    command
      .option('--as <operation>', 'what your code computes, such as int256/mul or field/fmul')
      .option('--modulus <value>', "a field's: a number such as 2^255-19, or t^233+t^74+1")
      .option('--montgomery', 'values are in Montgomery form')
      .option('--lazy', 'values need only be congruent, and fit')
      .addOption(chipOption())
      .option('--pointers <list>', 'where the arguments go, as in r=Z,a=X,b=Y', joined)
      .option('--set <list>', 'other registers on entry, as in r18=32', joined)
      .option('--clobbers <list>', 'registers that it need not keep, or all', joined)
      .option('--scratch <bytes>', 'bytes that it may use below the stack pointer')
      .option('--symbol <name>', "the routine's label, or its byte address"),
  );
}

export function readWithin(
  flag: string,
  text: string | undefined,
  least: number,
  most: number,
): number | undefined {
  return text === undefined ? undefined : reading(flag, () => readCountWithin(text, least, most));
}

/** By --chip, or after an @ in --as. With neither, a link keeps its own chip. */
function chipAskedFor(as: string, chip: string | undefined): Pick<Claim, 'chip'> {
  if (chip === undefined && !as.includes('@')) return {};
  const id = onChip(as, chip);
  return chipField(reading('--as', () => targetOf(id)).id);
}

/** Throws an InputError if the declaration cannot hold, before any file is read. */
export async function claimFrom(options: DeclaringOptions): Promise<Claim> {
  const { as, modulus, montgomery, lazy, chip, pointers, set, clobbers } = options;
  if (as === undefined)
    throw new InputError('say what the code computes with --as, as in --as int160/mul');
  const long = Object.entries({ pointers, set, clobbers }).find(
    ([, text = '']) => text.length > DECLARATION_LIMITS.text,
  );
  if (long)
    throw new InputError(`--${long[0]}: is longer than ${DECLARATION_LIMITS.text} characters`);
  const claim = {
    ...{ as: reading('--as', () => findOperationId(as)), modulus, montgomery, lazy },
    ...chipAskedFor(as, chip),
    ...{
      pointers,
      set,
      clobbers,
      scratch: readWithin('--scratch', options.scratch, 0, DECLARATION_LIMITS.scratch),
    },
  };
  const processor = await loadProcessor(chipOf(claim));
  callingOf(claim, operationOf(claim), processor);
  return claim;
}

/**
 * A work as the flags declare it. A link keeps its own chip and way of being called where the flags
 * name none, but not under an assignment. The routine that it was begun from could attach a
 * peripheral, so that is left out.
 */
export function declared(work: Work, claim: Claim, { symbol }: DeclaringOptions): Work {
  const isOwnCallingKept = !claim.rules && !flagsOf(claim, CALLING_KEYS);
  return {
    ...work,
    ...partOf(claim, claim.rules ? DECLARATION_KEYS : [...OPERATION_KEYS, 'seed', 'effort']),
    ...('chip' in claim && { chip: claim.chip }),
    ...(!isOwnCallingKept && partOf(claim, CALLING_KEYS)),
    rules: claim.rules,
    start: undefined,
    call: undefined,
    symbol: symbol ?? work.symbol,
  };
}

export interface Subject {
  readonly id: string;
  /** For a user's own: where it was found, and its code. */
  readonly name?: string;
  readonly work?: Work;
}

/** What a word stands for: shipped routines by their ids, or the works in a file, a folder or a link. */
export async function subjectsIn(word: string, options: DeclaringOptions): Promise<Subject[]> {
  const ids = word
    .replace(/\s*@\s*/g, '@')
    .split(/[\s,]+/)
    .filter(Boolean);
  const areIds = ids.every(
    (id) => !(attempt(() => findRoutine(onChip(id, options.chip))) instanceof InputError),
  );
  const isWork = existsSync(word) || /#\/edit\?|\.\w+$/.test(word);
  if (areIds || !isWork) return ids.map((id) => ({ id: onChip(id, options.chip) }));
  const claim = await claimFrom(options);
  return (await handInsIn(word, claim, options)).map(({ name, work: given }) => {
    if (given instanceof InputError) throw new InputError(`${name}: ${given.message}`);
    const work = declared(given, claim, options);
    return { id: routineIdOf(work), name, work };
  });
}
