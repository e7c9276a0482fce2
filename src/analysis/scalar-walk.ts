// Which bit of the scalar a run is at. A point that will be doubled i more times is being given
// the weight 2^i, so the calls themselves tell, whatever recoding of the scalar is in use.
import type { Span } from './call-tree';
import type { Recording } from './recording';
import type { Signatures } from './signatures';

export interface ScalarStep {
  readonly bit: number;
  readonly start: number;
  /** How many point additions follow this doubling. */
  readonly additions: number;
}

/** From the highest bit down. Empty for a run that doubles no point in a loop. */
export function walkScalar(recording: Recording, signatures: Signatures): ScalarStep[] {
  const doublings: { span: Span; additions: number }[] = [];
  let busyUntil = 0;
  for (const span of recording.spans.slice(1)) {
    const role = signatures.of(span)?.operation.groupLaw;
    if (!role || span.start < busyUntil) continue;
    busyUntil = span.end;
    if (role !== 'addition') doublings.push({ span, additions: role === 'both' ? 1 : 0 });
    else if (doublings.length > 0) doublings[doublings.length - 1].additions++;
  }
  // A doubling that builds a table comes first, from a call site that is never used again.
  const inLoop = ({ span }: { span: Span }): boolean =>
    doublings.some((other) => other.span !== span && other.span.from === span.from);
  const first = doublings.findIndex(inLoop);
  const steps = first < 0 ? [] : doublings.slice(first);
  return steps.map(({ span, additions }, index) => ({
    bit: steps.length - 1 - index,
    start: span.start,
    additions,
  }));
}
