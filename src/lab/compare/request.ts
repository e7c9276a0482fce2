// What a comparison is asked for, and the limits that it is held to wherever it comes from.
import { findRoutine } from '../../catalog';
import { misfitOf } from '../../catalog/chips';
import { isOwn } from '../../catalog/operations/own';
import { targetOf } from '../../catalog/types';
import { readCompareLink, type CompareLink, type Seen } from '../../formats/compare-link';
import { damaged } from '../../formats/fragment';
import { InputError, reading } from '../../formats/input-error';
import { packWithinLimits } from '../../formats/packed';
import { oneLine } from '../../formats/tables';
import { formatCount } from '../../formats/units';
import { describeClock, type Platform, type Rates } from '../../machine/platform';

export const LIMITS = {
  routines: 100,
  samples: 100_000,
  /** Over all routines and samples: about an hour of one core. */
  cycles: 150_000_000_000,
  /** Of the seed and the label. */
  characters: 200,
  /** An id may hold a modulus. */
  idCharacters: 4000,
} as const;

export const DEFAULT_SAMPLES = 16;

export type CompareRequest = Readonly<Omit<CompareLink, 'seen'>>;

interface Dial {
  readonly label: string;
  readonly unit: string;
  /** The unit, in hertz or joules. */
  readonly scale: number;
}

/** A platform's figures, in the units that people use. */
export const DIALS: Readonly<Record<keyof Platform, Dial>> = {
  hertz: { label: 'Clock', unit: 'MHz', scale: 1e6 },
  joulesPerCycle: { label: 'Energy per cycle', unit: 'nJ', scale: 1e-9 },
  batteryJoules: { label: 'Usable battery', unit: 'J', scale: 1 },
};

export function inUnits(amount: number, dial: keyof Platform): number {
  return Number((amount / DIALS[dial].scale).toPrecision(12));
}

/** Gives the amount in hertz or joules. */
export function fromUnits(amount: number, dial: keyof Platform): number {
  const { unit, scale } = DIALS[dial];
  if (!(amount >= 0.001 && amount <= 1e9)) {
    throw new InputError(`must be from 0.001 to 1,000,000,000 ${unit}`);
  }
  return Number((amount * scale).toPrecision(12));
}

function checkedSamples(samples: number): number {
  if (Number.isInteger(samples) && samples >= 1 && samples <= LIMITS.samples) return samples;
  throw new InputError(`must be a whole number from 1 to ${formatCount(LIMITS.samples)}`);
}

export function checkedText(text: string, most: number = LIMITS.characters): string {
  // Normalising can lengthen a text, and the link that holds the result must still open.
  const plain = text.length > most ? text : oneLine(text).normalize();
  if (plain.length > most) {
    throw new InputError(`is longer than ${formatCount(most)} characters`);
  }
  return plain;
}

function checkedPlatform(platform: Platform): Platform {
  const check = (dial: keyof Platform): number =>
    reading(DIALS[dial].label.toLowerCase(), () => fromUnits(inUnits(platform[dial], dial), dial));
  return {
    hertz: check('hertz'),
    joulesPerCycle: check('joulesPerCycle'),
    batteryJoules: check('batteryJoules'),
  };
}

function checkedOwn(
  ids: readonly string[],
  given: CompareRequest['own'] = {},
): CompareRequest['own'] {
  if (ids.length === 0) return undefined;
  const absent = ids.find((id) => !(id in given));
  if (absent) throw new InputError(`${absent} stands for somebody's own code, which is not here`);
  const own = Object.fromEntries(ids.map((id) => [id, given[id]]));
  packWithinLimits(own);
  return own;
}

/** Validates a request, and gives it in normal form. Throws an InputError. */
export function checkedRequest(request: CompareRequest): CompareRequest {
  const { routines, samples, seed, label = '', preset, platform } = request;
  if (routines.length === 0) throw new InputError('choose at least one routine');
  if (routines.length > LIMITS.routines) {
    throw new InputError(
      `${formatCount(routines.length)} routines are more than the limit of ${LIMITS.routines}`,
    );
  }
  const typed = reading("a routine's id", () =>
    routines.map((id) =>
      checkedText(id, id.startsWith('field:') ? LIMITS.idCharacters : undefined),
    ),
  );
  const ids = [...new Set(typed.map((id) => findRoutine(id).id))];
  const misfit = ids.map(misfitOf).find(Boolean);
  if (misfit) throw new InputError(misfit);
  return {
    routines: ids,
    own: checkedOwn(ids.filter(isOwn), request.own),
    samples: reading('samples', () => checkedSamples(samples)),
    seed: reading('seed', () => checkedText(seed)),
    label: reading('label', () => checkedText(label)) || undefined,
    preset: preset && reading('preset', () => checkedText(preset)),
    platform: platform && checkedPlatform(platform),
  };
}

/** Throws an InputError for a link that is damaged, or that asks for too much. */
export function readComparison(
  fragment: string,
): { request: CompareRequest; seen?: Seen[] } | undefined {
  const link = readCompareLink(fragment);
  if (!link) return undefined;
  const request = checkedRequest(link);
  if (link.seen && link.seen.length !== request.routines.length) throw damaged();
  return { request, seen: link.seen };
}

/**
 * Whether two requests give the same cycles. The label, the preset and the platform affect only how
 * they are shown.
 */
export function isSameMeasurement(one: CompareRequest, other: CompareRequest): boolean {
  const measured = ({ routines, own, samples, seed }: CompareRequest): string =>
    JSON.stringify([routines, samples, seed, own]);
  return measured(one) === measured(other);
}

export type Costing = Pick<CompareRequest, 'platform'>;

/** What a routine's time and energy are computed for: the reader's own figures, or its chip's board. */
export function ratesOf({ platform }: Costing, id: string): Rates {
  return platform ?? targetOf(id).board;
}

/** Those of all the routines, each once. */
export function ratesIn(request: Costing & { readonly routines: readonly string[] }): Rates[] {
  const all = request.routines.map((id) => ratesOf(request, id));
  return [...new Map(all.map((rates) => [describeRates(rates), rates])).values()];
}

export function describeRates(rates: Rates): string {
  const { joulesPerCycle } = rates;
  const clock = describeClock(rates);
  return joulesPerCycle ? `${clock}, ${inUnits(joulesPerCycle, 'joulesPerCycle')} nJ` : clock;
}
