// Which bit of the scalar a run is at. A point that will be doubled i more times is being given
// the weight 2^i, so the calls themselves tell, whatever recoding of the scalar is in use.
import type { Recording } from './recording';
import type { Signatures } from './signatures';

export interface ScalarStep {
  readonly bit: number;
  readonly start: number;
  /** How many point additions follow this doubling. */
  additions: number;
}

/** From the highest bit down. Empty for a run that doubles no point in a loop. */
export function walkScalar(recording: Recording, signatures: Signatures): ScalarStep[] {
  const steps: { start: number; additions: number }[] = [];
  let busyUntil = 0;
  for (const span of recording.spans.slice(1)) {
    const role = signatures.of(span)?.operation.groupLaw;
    if (!role || span.start < busyUntil) continue;
    busyUntil = span.end;
    if (role === 'doubling') steps.push({ start: span.start, additions: 0 });
    else if (steps.length > 0) steps[steps.length - 1].additions++;
  }
  return steps.length > 1
    ? steps.map((step, index) => ({ ...step, bit: steps.length - 1 - index }))
    : [];
}
