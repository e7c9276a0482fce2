// A user's code, as drafts and links hold it. docs/links.md defines it.
import * as v from 'valibot';
import { DECLARATION, flagsOf } from './declaration';
import { damaged, readFragment, writeFragment } from './fragment';
import { InputError } from './input-error';
import { packWithinLimits, unpack } from './packed';
import { RULES, type Rules } from './rules';
import { formatCount } from './units';

export const WORK_LIMITS = { files: 200, bytes: 4_000_000, nameLength: 200 } as const;

export function checkSize(bytes: number): void {
  if (bytes > WORK_LIMITS.bytes) {
    throw new InputError(`it is over the limit of ${formatCount(WORK_LIMITS.bytes)} bytes`);
  }
}

const name = v.pipe(v.string(), v.minLength(1), v.maxLength(WORK_LIMITS.nameLength));

const names = v.optional(v.pipe(v.array(name), v.maxLength(WORK_LIMITS.files)));

export const WORK = v.object({
  ...DECLARATION.entries,
  rules: v.optional(RULES),
  /** The first is the main one. The others are what is included, and what `link` names. */
  files: v.pipe(
    v.array(v.object({ name, text: v.string(), elf: v.optional(v.boolean()) })),
    v.minLength(1),
    v.maxLength(WORK_LIMITS.files),
  ),
  /** The main file is an ELF, in base64. Any other file says so itself. */
  elf: v.optional(v.boolean()),
  /** By name, the other sources and objects that are linked with the main file. */
  link: names,
  /** As avr-gcc's -D and -I take them. The folders are among the files' names. */
  defines: names,
  includeFolders: names,
  /** A label or an address, where the code does not make it plain. */
  symbol: v.optional(v.pipe(v.string(), v.maxLength(WORK_LIMITS.nameLength))),
  /** The id of the routine that it was begun from. */
  start: v.optional(name),
  /** For Explore: how the checker called it when it failed. */
  call: v.optional(
    v.object({
      alias: v.optional(v.pipe(v.tuple([name, name]), v.readonly())),
      salt: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e6))),
      tolerant: v.optional(v.boolean()),
    }),
  ),
});

export type Work = v.InferOutput<typeof WORK>;
export type WorkFile = Work['files'][number];

export function hasSameFiles(one: Work, other: Work): boolean {
  return (
    Boolean(one.elf) === Boolean(other.elf) &&
    one.files.length === other.files.length &&
    one.files.every(
      ({ name, text }, index) =>
        name === other.files[index].name && text === other.files[index].text,
    )
  );
}

/**
 * Whether checking the two would give the same findings. `start` is compared too, since the routine
 * that a work was begun from may attach a peripheral.
 */
export function isSameCode(one: Work, other: Work): boolean {
  const settingsOf = ({
    symbol,
    start,
    link,
    defines,
    includeFolders,
    rules,
    ...rest
  }: Work): string => {
    const lists = [link, defines, includeFolders].map((list) => list ?? []);
    return JSON.stringify([
      flagsOf(rest),
      symbol,
      start,
      lists,
      rules && Object.keys(RULES.entries).map((key) => rules[key as keyof Rules]),
    ]);
  };
  return settingsOf(one) === settingsOf(other) && hasSameFiles(one, other);
}

export function packWork(work: Work): string {
  return packWithinLimits(work);
}

export function unpackWork(packed: string): Work {
  return unpack(packed, WORK);
}

export type EditLink =
  { readonly work: Work } | { readonly start: string } | { readonly draft: string };

export function writeEditLink(link: EditLink): string {
  return writeFragment('edit', 'work' in link ? { code: packWork(link.work) } : link);
}

/** Undefined for a fragment that asks for nothing in particular. */
export function readEditLink(fragment: string): EditLink | undefined {
  const fields = readFragment('edit', fragment);
  if (!fields) return undefined;
  if (fields.code) return { work: unpackWork(fields.code) };
  if (fields.start) return { start: fields.start };
  if (fields.draft) return { draft: fields.draft };
  throw damaged();
}
