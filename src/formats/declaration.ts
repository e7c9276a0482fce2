// What a user says of a routine, as it was typed. The page, links, drafts and flags hold the same.
import * as v from 'valibot';
import { MAX_VALUE_LENGTH } from './digits';

export const DECLARATION_LIMITS = { text: 200, scratch: 4096, effort: 100 } as const;

const text = v.pipe(v.string(), v.maxLength(DECLARATION_LIMITS.text));
const upTo = (most: number, least = 0) =>
  v.optional(v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)));

export const DECLARATION = v.object({
  /** The `family/operation` that it claims to compute. */
  as: v.pipe(text, v.minLength(1)),
  modulus: v.optional(v.pipe(v.string(), v.maxLength(MAX_VALUE_LENGTH))),
  montgomery: v.optional(v.boolean()),
  lazy: v.optional(v.boolean()),
  /** The id of the target that it is for, unless that is the default one. */
  chip: v.optional(v.pipe(text, v.minLength(1))),
  /** How it is called, where that is not as a C compiler would. */
  pointers: v.optional(text),
  set: v.optional(text),
  clobbers: v.optional(text),
  scratch: upTo(DECLARATION_LIMITS.scratch),
  /** How it is checked. */
  seed: v.optional(text),
  effort: upTo(DECLARATION_LIMITS.effort, 1),
});

export type Declaration = v.InferOutput<typeof DECLARATION>;
type Key = keyof Declaration;

export const OPERATION_KEYS = ['as', 'modulus', 'montgomery', 'lazy'] as const;
export const CALLING_KEYS = ['pointers', 'set', 'clobbers', 'scratch'] as const;
export const DECLARATION_KEYS = Object.keys(DECLARATION.entries) as Key[];

/** With every one of these keys, so that spreading it over another declaration replaces them all. */
export function partOf<Chosen extends Key>(
  declaration: Pick<Declaration, Chosen>,
  keys: readonly Chosen[],
): Pick<Declaration, Chosen> {
  return Object.fromEntries(keys.map((key) => [key, declaration[key]])) as Pick<
    Declaration,
    Chosen
  >;
}

export function shellWord(word: string): string {
  return /^[\w/=,:+.@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** As a command line has it. Each flag is named as its key is. */
export function flagsOf(
  declaration: Partial<Declaration>,
  keys: readonly Key[] = DECLARATION_KEYS,
): string {
  return keys
    .flatMap((key) => {
      const value = declaration[key];
      if (!value) return [];
      return value === true ? `--${key}` : `--${key} ${shellWord(String(value))}`;
    })
    .join(' ');
}
