// Which bit of the scalar a run is at. A point that will be doubled i more times is being given
// the weight 2^i, so the calls themselves tell, whatever recoding of the scalar is in use.
import type { Operation } from '../../catalog/types';
import type { Span } from '../replay/call-tree';
import type { Recording } from '../replay/recording';
import type { Signatures } from '../replay/signatures';

export interface ScalarStep {
  readonly bit: number;
  readonly start: number;
  /** How many point additions go with this doubling. */
  readonly additions: number;
}

export interface GroupStep {
  readonly span: Span;
  readonly role: NonNullable<Operation['groupLaw']>;
}

/** The outermost point operations that a run calls, in order. */
export function groupSteps(recording: Recording, signatures: Signatures): GroupStep[] {
  const steps: GroupStep[] = [];
  for (const span of recording.spans.slice(1)) {
    const role = signatures.of(span)?.operation.groupLaw;
    if (role && span.start >= (steps.at(-1)?.span.end ?? 0)) steps.push({ span, role });
  }
  return steps;
}

function numbered(steps: readonly Omit<ScalarStep, 'bit'>[]): ScalarStep[] {
  return steps.map((step, index) => ({ bit: steps.length - 1 - index, ...step }));
}

/** From the highest bit down. Empty for a run that doubles no point in a loop. */
export function walkScalar(recording: Recording, signatures: Signatures): ScalarStep[] {
  const doublings: { span: Span; additions: number }[] = [];
  for (const { span, role } of groupSteps(recording, signatures)) {
    if (role !== 'addition') doublings.push({ span, additions: role === 'both' ? 1 : 0 });
    else if (doublings.length > 0) doublings[doublings.length - 1].additions++;
  }
  // A doubling that builds a table comes first, from a call site that is never used again.
  const inLoop = ({ span }: { span: Span }): boolean =>
    doublings.some((other) => other.span !== span && other.span.from === span.from);
  const first = doublings.findIndex(inLoop);
  const steps = first < 0 ? [] : doublings.slice(first);
  return numbered(steps.map(({ span, additions }) => ({ start: span.start, additions })));
}

/** The same for a ladder, which builds no table, and adds its points before it doubles one. */
export function walkLadder(recording: Recording, signatures: Signatures): ScalarStep[] {
  const calls = groupSteps(recording, signatures);
  return numbered(
    calls.flatMap(({ span, role }, index) => {
      if (role === 'addition') return [];
      const addition = calls[index - 1]?.role === 'addition' ? calls[index - 1].span : undefined;
      return { start: (addition ?? span).start, additions: addition || role === 'both' ? 1 : 0 };
    }),
  );
}
