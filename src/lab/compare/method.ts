// What is said beside a comparison's figures: how they were measured, and which are of wrong code.
import { callingNote, conversionNote, targetOf } from '../../catalog/types';
import { listOf, plural } from '../../formats/units';
import { describeClock, type Rates } from '../../machine/platform';
import { describeCounting, VERSION } from '../provenance';
import type { Comparison } from '.';
import { inUnits, type CompareRequest } from './request';
import type { Row } from './row';

/** The mark of a routine that failed a check. */
export const WRONG = 'WRONG';

function describeChecks(rows: readonly Row[]): string {
  const wrong = rows.filter(({ verified }) => !verified).map(({ id }) => id);
  if (wrong.length === 0) return 'Every result matched BigInt.';
  const others = wrong.length < rows.length ? ' The results of the others matched BigInt.' : '';
  return `${WRONG}, and not ranked: ${wrong.join(', ')} failed a check.${others}`;
}

function describeConversions(rows: readonly Row[]): string[] {
  return [...new Set(rows.flatMap(({ hostConverts }) => hostConverts ?? []))].map((converted) => {
    const ids = rows.filter(({ hostConverts }) => hostConverts === converted).map(({ id }) => id);
    return conversionNote(`${converted} for ${listOf(ids)}`);
  });
}

/** What the cycles of some rows leave out. */
export function describeOmissions(rows: readonly Row[]): string[] {
  const callings = rows.flatMap(({ id, calling }) =>
    calling ? `${id}: ${callingNote(calling)}` : [],
  );
  return [...describeConversions(rows), ...callings];
}

function describeCosting(rates: Rates): string {
  const { joulesPerCycle, batteryJoules } = rates;
  const clock = describeClock(rates);
  if (!joulesPerCycle || !batteryJoules)
    return `time is computed for ${clock}, and we know of no published energy.`;
  const energy = `${inUnits(joulesPerCycle, 'joulesPerCycle')} nJ a cycle`;
  return `time and energy are computed for ${clock}, ${energy} and a battery of ${inUnits(batteryJoules, 'batteryJoules')} J.`;
}

function describeCosts({ routines, platform }: CompareRequest): string {
  if (platform) return `As chosen, ${describeCosting(platform)}`;
  return [...new Set(routines.map(targetOf))]
    .map(({ board }) => `For the ${board.name}, ${describeCosting(board)}`)
    .join(' ');
}

export function describeMethod({ request, rows }: Comparison): string {
  return [
    `Measured by Carrylab ${VERSION} on ${plural(request.samples, 'sample')} from the seed "${request.seed}".`,
    describeChecks(rows),
    describeCounting(request.routines),
    ...describeOmissions(rows),
    describeCosts(request),
  ].join(' ');
}

export function describeBinaries(rows: readonly Row[]): string {
  return `Binaries: ${rows.map(({ id, hash }) => `${id} ${hash}`).join(', ')}.`;
}
