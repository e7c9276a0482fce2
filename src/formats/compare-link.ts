// The fragment that holds a comparison and the figures that it gave. docs/links.md defines it.
import * as v from 'valibot';
import { readFragment, writeFragment } from './fragment';
import { pack, unpack } from './packed';
import { WORK } from './work';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const SEEN = v.object({
  hash: v.pipe(v.string(), v.regex(/^[\da-f]{16}$/)),
  min: count,
  max: count,
  // Sums over the samples, because they are whole numbers and means are not.
  sum: count,
  coreSum: count,
  flash: count,
  stack: count,
  wrong: count,
});

const LINK = v.object({
  routines: v.array(v.string()),
  samples: v.number(),
  seed: v.string(),
  label: v.optional(v.string()),
  preset: v.optional(v.string()),
  platform: v.optional(
    v.object({ hertz: v.number(), joulesPerCycle: v.number(), batteryJoules: v.number() }),
  ),
  /** The code of the routines whose ids are users' own. */
  own: v.optional(v.record(v.string(), WORK)),
  seen: v.optional(v.array(SEEN)),
});

/** What one routine gave when the link was made. */
export type Seen = v.InferOutput<typeof SEEN>;
export type CompareLink = v.InferOutput<typeof LINK>;

export function writeCompareLink(link: CompareLink): string {
  return writeFragment('compare', { d: pack(link) });
}

/** Undefined for a fragment that asks for nothing in particular. */
export function readCompareLink(fragment: string): CompareLink | undefined {
  const fields = readFragment('compare', fragment);
  return fields && unpack(fields.d, LINK);
}
