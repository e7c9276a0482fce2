// An assignment's rules, as a work holds them and as a lecturer's JSON file does.
import * as v from 'valibot';
import { readCount } from './amount';
import type { Declaration } from './declaration';
import { InputError, quote, reading } from './input-error';
import { listOf } from './units';

export const LIMIT_KEYS = ['maxCycles', 'maxFlash', 'maxStack'] as const;
export const DEMAND_KEYS = ['constantTime', 'proved', 'ownWork'] as const;

const limit = v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0)));
const demand = v.optional(v.boolean());

export const RULES = v.object({
  constantTime: demand,
  maxCycles: limit,
  maxFlash: limit,
  maxStack: limit,
  proved: demand,
  ownWork: demand,
});

export type Rules = v.InferOutput<typeof RULES>;

export interface Assignment extends Pick<Declaration, 'as' | 'modulus'> {
  readonly rules: Rules;
}

const MOST_RULES_BYTES = 20_000;
const KEYS = ['as', 'modulus', ...Object.keys(RULES.entries)];
const plain = (key: string): string => key.toLowerCase().replace(/[-_ ]/g, '');

export function readLimit(value: unknown): number {
  const count = readCount(typeof value === 'string' ? value : JSON.stringify(value));
  if (count < 0 || !Number.isSafeInteger(count)) throw new InputError(`${count} is no limit`);
  return count;
}

function readDemand(value: unknown): boolean {
  const word = JSON.stringify(value).replaceAll('"', '').toLowerCase();
  if (/^(true|yes|1|false|no|0)$/.test(word)) return /^(true|yes|1)$/.test(word);
  throw new InputError('must be true or false');
}

function readText(value: unknown): string {
  if (typeof value === 'string' || Number.isSafeInteger(value)) return String(value);
  throw new InputError('must be in double quotes');
}

function objectIn(text: string): object {
  if (text.length > MOST_RULES_BYTES) throw new InputError('it is too long to be a file of rules');
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/[“”]/g, '"').replace(/,(\s*}\s*)$/, '$1'));
  } catch (error) {
    throw new InputError(`it is not JSON: ${(error as Error).message}`);
  }
  if (typeof json === 'object' && json !== null && !Array.isArray(json)) return json;
  throw new InputError('it must be one object, such as {"as": "int160/mul", "maxCycles": 3000}');
}

/** Throws an InputError. A misspelt rule is refused, as it would let every hand-in through. */
export function readAssignment(text: string): Assignment {
  const given = new Map<string, unknown>();
  for (const [typed, value] of Object.entries(objectIn(text))) {
    const key = KEYS.find((each) => plain(each) === plain(typed));
    if (!key) throw new InputError(`there is no rule ${quote(typed)}; there are ${listOf(KEYS)}`);
    if (given.has(key)) throw new InputError(`${key} is given twice`);
    if (value !== null) given.set(key, value);
  }
  const read = <Value>(key: string, reader: (value: unknown) => Value): Value | undefined =>
    given.has(key) ? reading(key, () => reader(given.get(key))) : undefined;
  const as = read('as', readText);
  if (!as)
    throw new InputError('it does not say what to compute; add "as": "int160/mul" or the like');
  const rules: Rules = {};
  for (const key of LIMIT_KEYS) rules[key] = read(key, readLimit);
  for (const key of DEMAND_KEYS) rules[key] = read(key, readDemand);
  return { as, modulus: read('modulus', readText), rules };
}

export function writeAssignment({ as, modulus, rules }: Assignment): string {
  return `${JSON.stringify({ as, modulus, ...rules }, null, 2)}\n`;
}
